import * as kit from '#kit/figure';
import { pixelCentre, screenToNdc, toBufferPixel, triangleCount } from '#picker';
import { bufferDiagram } from './bufferDiagrams.ts';
import { answersAtPointer, methodsDiagram } from './methods.ts';
import { bufferOf, POINTER, readAt, ringed } from './readAt.ts';
import { readings } from './readings.ts';
import { nameOfId, WITH_A_FENCE } from './scenes.ts';
import { STATE, type Frame } from './state.ts';
import { ONE_PIXEL, windowId } from './steps/onePixel.ts';
import { ROWS } from './steps/rows.ts';
import { SPOILT, spoiltOf } from './steps/spoilt.ts';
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
    buffer: {
      kind: 'choice',
      label: 'How the ids are drawn',
      options: { antialiased: 'Antialiased', hex: 'Hex colours', models: 'Neither' },
    },
  },

  values(frame) {
    const { pixel, size, buffer, windowSide } = frame.state;
    const read = readAt(frame, pixel);
    const { row } = toBufferPixel(pixel, size, size);
    const coarse = buffer === 'coarse' && readings.buffers.coarse;
    const spoilt = buffer !== 'triangles' && buffer !== 'coarse' && spoiltOf(frame);
    return {
      read: read && { ...read, name: nameOfId(read.id) },
      triangleId: buffer === 'triangles' ? triangleIdByRay(frame) : null,
      inBuffer: { row, fromTop: size.height - 1 - row },
      centre: screenToNdc(pixelCentre(pixel, size), size),
      zoom: size.width / windowSide,
      window: {
        pixels: kit.formatCount(windowSide ** 2),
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
      draw: (frame) => ({
        camera: kit.hitTriangleOnScreen(frame),
        diagram: bufferDiagram(
          bufferOf(frame),
          frame.state,
          ringed(frame, frame.state.pixel, POINTER, (id) => `id ${String(id)}`),
        ),
      }),
    },
    rows: ROWS,
    'one-pixel': ONE_PIXEL,
    waiting: {
      draw: (frame) => ({ camera: kit.pixelLabel(frame), diagram: timeline(readings.timing) }),
    },
    spoilt: SPOILT,
    methods: {
      scene: WITH_A_FENCE,
      set: { buffer: 'coarse', pixel: kit.vec2(478, 252) },
      draw: (frame) => ({ diagram: methodsDiagram(frame, bufferOf(frame)) }),
    },
  },
});
