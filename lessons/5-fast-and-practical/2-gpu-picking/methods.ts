// Every way to pick that the course has met, on one scene.
import * as kit from '#kit/figure';
import {
  intersectBox,
  invert,
  multiply,
  pickByRectangles,
  projectTriangles,
  rectangleAround,
  toBufferPixel,
  transformRay,
  WHOLE_RAY,
  type IdBuffer,
  type Vec2,
} from '#picker';
import { idInImageOrder, waitingNote } from './bufferDiagrams.ts';
import { modelColour } from './falseColours.ts';
import { CELL } from './readings.ts';
import { idOfModel, nameOfId } from './scenes.ts';

const TITLES = { gpu: 'Id buffer', ray: 'Ray', boxes: 'Boxes', rectangles: 'Rectangles' } as const;
type Method = keyof typeof TITLES;

/** The id that each method gives at the centre of each cell. */
function askEachMethod(frame: kit.Frame, buffer: IdBuffer): Record<Method, number[]> {
  const { camera, meshes, models, state } = frame;
  const { rows, columns, pixels, rays } = kit.rayGrid(frame, CELL);
  const ids = models.map(({ name }) => idOfModel(name));

  const picker = Object.assign(new kit.Picker(), { firstHitOnly: true });
  for (const model of models) picker.prepare(model);
  const ray = rays.map(({ origin, direction }) => {
    picker.set(origin, direction);
    return idOfModel(picker.intersectObjects(models)[0]?.object.name ?? '');
  });

  const bounds = meshes.map(({ objectBounds, worldFromObject }) => ({
    objectBounds,
    objectFromWorld: invert(worldFromObject),
  }));
  const boxes = rays.map((worldRay) => {
    const entries = bounds.map(
      ({ objectBounds, objectFromWorld }) =>
        intersectBox(transformRay(objectFromWorld, worldRay), objectBounds, WHOLE_RAY)?.near ??
        Infinity,
    );
    return (
      ids[entries.findIndex((entry) => entry < Infinity && entry === Math.min(...entries))] ?? 0
    );
  });

  const clipFromWorld = multiply(camera.projection, camera.viewFromWorld);
  const triangles = meshes.flatMap((mesh, i) =>
    projectTriangles(mesh, clipFromWorld, state.size).map((triangle) => ({
      ...triangle,
      ...rectangleAround(triangle),
      id: ids[i] ?? 0,
    })),
  );
  const rectangles = Array.from({ length: rows }, (_, row) => {
    const y = CELL * (row + 0.5);
    const inRow = triangles.filter(({ min, max }) => min.y <= y && y <= max.y);
    return pixels
      .slice(row * columns, (row + 1) * columns)
      .map((pixel) => pickByRectangles(pixel, inRow)?.id ?? 0);
  }).flat();

  return { gpu: pixels.map((_, i) => idInImageOrder(buffer, i)), ray, boxes, rectangles };
}

interface MethodMap {
  readonly method: Method;
  readonly ids: readonly number[];
  readonly wrongShare: number;
  readonly picture: kit.Pixels;
}

const WRONG: kit.Rgb = [214, 36, 36];

const known = new WeakMap<IdBuffer, MethodMap[]>();

/** The id buffer is drawn as the picture is, so it is the judge. */
function methodMaps(frame: kit.Frame, buffer: IdBuffer): MethodMap[] {
  const kept = known.get(buffer);
  if (kept) return kept;
  const answers = askEachMethod(frame, buffer);
  const maps = (Object.keys(TITLES) as Method[]).map((method) => {
    const ids = answers[method];
    const colours = ids.map((id, i) => (id === answers.gpu[i] ? modelColour(id) : WRONG));
    return {
      method,
      ids,
      wrongShare: colours.filter((colour) => colour === WRONG).length / ids.length,
      picture: kit.pixelsOf(buffer.width, buffer.height, (i) => colours[i] ?? WRONG),
    };
  });
  known.set(buffer, maps);
  return maps;
}

/** Two by two, each with its answer at the pointer. */
export function methodsDiagram(frame: kit.Frame, buffer: IdBuffer | undefined): kit.Diagram {
  const { size, pixel } = frame.state;
  const pitch = kit.vec2(size.width + 40, size.height + 125);
  const maps = buffer && methodMaps(frame, buffer);
  const panels = (Object.keys(TITLES) as Method[]).map((method, i) => {
    const corner = kit.vec2(pitch.x * (i % 2), pitch.y * (i >> 1));
    const at = ({ x, y }: Vec2): Vec2 => kit.vec2(corner.x + x, corner.y + y);
    const map = maps?.[i];
    const share = map && method !== 'gpu' ? `: ${(100 * map.wrongShare).toFixed(1)}% wrong` : '';
    return [
      map ? kit.image(map.picture, corner, at(kit.vec2(size.width, size.height))) : null,
      kit.outline(kit.rectangle(corner, size), { tone: 'muted', shape: method, size: 1 }),
      kit.label(at(kit.vec2(size.width / 2, size.height + 62)), TITLES[method] + share, {
        tone: 'ink',
        shape: method,
        tick: true,
        side: 'c',
      }),
      kit.ring(at(pixel), { tone: 'screen', size: 5 }),
    ];
  });
  return {
    title: 'Red is wrong',
    topLeft: kit.vec2(-25, -90),
    bottomRight: kit.vec2(2 * pitch.x - 15, 2 * pitch.y),
    marks: [panels, !maps && waitingNote(kit.vec2(size.width / 2, size.height / 4))],
  };
}

export function answersAtPointer(frame: kit.Frame, buffer: IdBuffer): Record<string, string> {
  const { column, row } = toBufferPixel(frame.state.pixel, frame.state.size, buffer);
  const index = (buffer.height - 1 - row) * buffer.width + column;
  return Object.fromEntries(
    methodMaps(frame, buffer).map(({ method, ids }) => [method, nameOfId(ids[index] ?? 0)]),
  );
}
