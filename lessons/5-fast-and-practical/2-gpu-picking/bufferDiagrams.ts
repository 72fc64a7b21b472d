// Pictures of the id buffer: whole, and magnified.
import { MathUtils } from 'three';
import * as kit from '#kit/figure';
import { idAt, idToBytes, toBufferPixel, type IdBuffer, type Size, type Vec2 } from '#picker';
import { modelColour, triangleColour } from './falseColours.ts';
import { readings } from './readings.ts';

/** The `index`th pixel, counted as an image counts: from the top left. */
export function idInImageOrder(buffer: IdBuffer, index: number): number {
  const pixel = kit.vec2(index % buffer.width, Math.floor(index / buffer.width));
  return idAt(buffer, toBufferPixel(pixel, buffer, buffer));
}

function trueColour(id: number): kit.Rgb {
  const { r, g, b } = idToBytes(id);
  return [r, g, b];
}

const pictures = {
  true: new WeakMap<IdBuffer, kit.Pixels>(),
  false: new WeakMap<IdBuffer, kit.Pixels>(),
};

/** The right way up. */
export function pictureOf(buffer: IdBuffer, showsTrueColours: boolean): kit.Pixels {
  const falseColour = buffer === readings.buffers.triangles ? triangleColour : modelColour;
  const [known, colourOf] = showsTrueColours
    ? [pictures.true, trueColour]
    : [pictures.false, falseColour];
  const picture =
    known.get(buffer) ??
    kit.pixelsOf(buffer.width, buffer.height, (index) => colourOf(idInImageOrder(buffer, index)));
  known.set(buffer, picture);
  return picture;
}

export function waitingNote(at: Vec2): kit.Marks<Vec2> {
  return kit.label(at, 'no answer from the GPU yet', { tone: 'muted', tick: true, side: 'c' });
}

/** In the camera's pixels. `margin` is the room on each side of the buffer. */
export function bufferDiagram(
  buffer: IdBuffer | undefined,
  { size, showsTrueColours }: { size: Size; showsTrueColours: boolean },
  marks: kit.Marks<Vec2>,
  margin = 16,
): kit.Diagram {
  return {
    title: showsTrueColours ? 'The id buffer' : 'The id buffer, in false colours',
    topLeft: kit.vec2(-margin, -50),
    bottomRight: kit.vec2(size.width + margin, size.height + 25),
    marks: [
      buffer
        ? kit.image(
            pictureOf(buffer, showsTrueColours),
            kit.TOP_LEFT,
            kit.vec2(size.width, size.height),
          )
        : waitingNote(kit.vec2(size.width / 2, size.height / 4)),
      kit.outline(kit.rectangle(kit.TOP_LEFT, size), {
        tone: 'muted',
        shape: 'buffer',
        size: 1.25,
      }),
      marks,
    ],
  };
}

const LENS: Size = { width: 10, height: 5 };

/** The top left pixel of what the magnifier shows. */
function lensCorner(pixel: Vec2, size: Size): Vec2 {
  return kit.vec2(
    MathUtils.clamp(Math.floor(pixel.x) - LENS.width / 2, 0, size.width - LENS.width),
    MathUtils.clamp(Math.floor(pixel.y) - 2, 0, size.height - LENS.height),
  );
}

/** The pixels around the pointer, each with its id. */
export function magnified(
  buffer: IdBuffer | undefined,
  isSpoilt: (index: number) => boolean,
  { pixel, size }: kit.PickState,
): kit.Diagram {
  const corner = lensCorner(pixel, size);
  const square = (at: Vec2, inset: number): Vec2[] =>
    kit.rectangle(kit.vec2(at.x + inset, at.y + inset), {
      width: 1 - 2 * inset,
      height: 1 - 2 * inset,
    });
  const cells = Array.from({ length: LENS.width * LENS.height }, (_, i) => {
    if (!buffer) return null;
    const at = kit.vec2(corner.x + (i % LENS.width), corner.y + Math.floor(i / LENS.width));
    const index = at.y * size.width + at.x;
    const id = idInImageOrder(buffer, index);
    const style = isSpoilt(index)
      ? ({ tone: 'wrong', shape: 'wrong' } as const)
      : ({ tone: 'ink' } as const);
    return [
      kit.area(square(at, 0.03), {
        ...style,
        tone: isSpoilt(index) ? 'wrong' : 'third',
        opacity: 0.04 + (0.3 * id) / 255,
      }),
      kit.label(kit.vec2(at.x + 0.5, at.y + 0.5), String(id), { ...style, tick: true, side: 'c' }),
    ];
  });
  const { column, row } = toBufferPixel(pixel, size, size);
  const pointer = kit.vec2(column, size.height - 1 - row);
  return {
    title: 'The ids around the pointer',
    topLeft: kit.vec2(corner.x - 0.3, corner.y - 0.7),
    bottomRight: kit.vec2(corner.x + LENS.width + 0.3, corner.y + LENS.height + 0.3),
    marks: [
      buffer ? cells : waitingNote(kit.vec2(corner.x + LENS.width / 2, corner.y + 1)),
      kit.outline(square(pointer, 0.02), { tone: 'screen', shape: 'pixel', size: 3 }),
    ],
  };
}
