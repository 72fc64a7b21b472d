import * as kit from '#kit/figure';
import { pixelCentre, toBufferPixel, triangleCount } from '#picker';
import { bufferDiagram } from './bufferDiagrams.ts';
import { answersAtPointer, methodsDiagram } from './methods.ts';
import { bufferOf, bytesRow, POINTER, readAt, ringed } from './readAt.ts';
import { readings, TINY } from './readings.ts';
import { nameOfId, WITH_A_FENCE } from './scenes.ts';
import { STATE, type Frame } from './state.ts';
import { centreOf, SHIFT, STRETCH, zoomOf } from './steps/narrowing.ts';
import { ONE_PIXEL, windowId } from './steps/onePixel.ts';
import { ROWS } from './steps/rows.ts';
import { HEX, SPOILT, spoiltOf } from './steps/spoilt.ts';
import { INDEX, SCALE, tinyPixelOf } from './steps/tinyBuffer.ts';
import { timeline } from './timeline.ts';

/** The id that the triangle under the same pixel's centre was given. */
function triangleIdByRay(frame: Frame): number {
  const { pixel, size } = frame.state;
  const { hit } = kit.traceAt(frame, pixelCentre(pixel, size));
  const earlier = frame.meshes
    .slice(0, hit?.meshIndex)
    .reduce((sum, mesh) => sum + triangleCount(mesh), 0);
  return hit ? earlier + hit.faceIndex + 1 : 0;
}

export default kit.defineFigure({
  description:
    'The still life is drawn again, with each model in one flat colour. That colour is its id, and is read back from under the pointer.',
  scene: kit.STILL_LIFE,
  state: STATE,
  controls: {
    showsTrueColours: { kind: 'toggle', label: 'Show its true colours' },
    windowSide: { kind: 'slider', label: 'Window side, N', min: 1, max: 161, step: 8, unit: ' px' },
    narrowing: {
      kind: 'slider',
      label: 'Window',
      min: 0,
      max: 2,
      step: 0.01,
      stops: ['In place', 'Shifted', 'Stretched'],
    },
    buffer: {
      kind: 'choice',
      label: 'How the ids are drawn',
      options: { antialiased: 'Antialiased', hex: 'Hex colours', models: 'Neither' },
    },
  },

  values(frame) {
    const { pixel, size, buffer } = frame.state;
    const read = readAt(frame, pixel);
    const { row } = toBufferPixel(pixel, size, size);
    const coarse = buffer === 'coarse' && readings.buffers.coarse;
    const spoilt = buffer !== 'triangles' && spoiltOf(frame);
    return {
      read: read && { ...read, name: nameOfId(read.id) },
      triangleId: buffer === 'triangles' ? triangleIdByRay(frame) : null,
      inBuffer: { row, fromTop: size.height - 1 - row },
      tiny: tinyPixelOf(frame),
      scaled: kit.vec2((pixel.x * TINY.width) / size.width, (pixel.y * TINY.height) / size.height),
      centre: centreOf(frame),
      zoom: zoomOf(frame),
      window: {
        modelsDrawn: readings.window?.modelsDrawn ?? null,
        id: windowId(),
      },
      spoilt: spoilt ? kit.formatCount(spoilt.count) : null,
      answers: coarse ? answersAtPointer(frame, coarse) : null,
    };
  },

  steps: {
    'id-buffer': {
      draw(frame) {
        const places = [
          kit.vec2(90, 190),
          kit.vec2(282, 170),
          kit.vec2(290, 258),
          kit.vec2(690, 268),
          kit.vec2(450, 350),
          kit.vec2(90, 40),
        ];
        const ids = places.map((at) => {
          const found = readAt(frame, at);
          return (
            found &&
            kit.label(at, String(found.id), { tone: 'ink', side: 'c', tick: true, haloed: true })
          );
        });
        return {
          camera: kit.pixelLabel(frame),
          diagram: bufferDiagram(bufferOf(frame), frame.state, [
            ids,
            ringed(frame, frame.state.pixel, POINTER),
          ]),
        };
      },
    },
    bytes: {
      set: { buffer: 'triangles', pixel: kit.vec2(520, 205) },
      readout: (frame) => ({
        ...bytesRow(frame),
        Id: String(readAt(frame, frame.state.pixel)?.id ?? kit.NO_VALUE),
      }),
      draw: (frame) => ({
        camera: kit.hitTriangleOnScreen(frame),
        diagram: bufferDiagram(
          bufferOf(frame),
          frame.state,
          ringed(frame, frame.state.pixel, POINTER, (id) => `id ${String(id)}`),
        ),
      }),
    },
    scale: SCALE,
    rows: ROWS,
    index: INDEX,
    window: SHIFT,
    stretch: STRETCH,
    'one-pixel': ONE_PIXEL,
    waiting: {
      readout() {
        const { timing } = readings;
        return {
          'Stuck, waiting': timing ? kit.formatDuration(timing.blocking) : kit.NO_VALUE,
          'Stuck, asking': timing ? kit.formatDuration(timing.asking) : kit.NO_VALUE,
        };
      },
      draw: (frame) => ({ camera: kit.pixelLabel(frame), diagram: timeline(readings.timing) }),
    },
    spoilt: SPOILT,
    hex: HEX,
    methods: {
      scene: WITH_A_FENCE,
      set: { buffer: 'coarse', pixel: kit.vec2(478, 252) },
      readout(frame) {
        const buffer = bufferOf(frame);
        const {
          gpu = kit.NO_VALUE,
          ray = gpu,
          boxes = gpu,
        } = buffer ? answersAtPointer(frame, buffer) : {};
        return { 'Id buffer': gpu, Ray: ray, Boxes: boxes };
      },
      draw: (frame) => ({ diagram: methodsDiagram(frame, bufferOf(frame)) }),
    },
  },
});
