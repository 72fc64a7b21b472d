import * as kit from '#kit/figure';
import {
  divideByW,
  dot,
  followVertex,
  IDENTITY,
  ndcToScreen,
  pointAt,
  subtract,
  transformPoint,
  vec3,
  type Journey,
  type Vec3,
} from '#picker';
import { SPACE_NAMES, SPACE_ORDER, warpAt } from './spaces.ts';

const state = {
  ...kit.AT_THE_TABLE,
  near: 2.2,
  far: 7,
  space: 1,
  teapot: vec3(0.55, 0, -0.1),
  /** How far along the ray the bead of the last step is. */
  beadDistance: 3.6,
};
type Frame = kit.Frame<typeof state>;

/** The vertex we follow: the top of the teapot's lid. */
const VERTEX = vec3(0, 2, 0);

function journeyOf(
  frame: Frame,
  point = VERTEX,
  worldFromObject = kit.meshNamed(frame, 'teapot').worldFromObject,
): Journey {
  return followVertex(point, { ...frame.camera, worldFromObject }, frame.state.size);
}

function beadOf(frame: Frame): Journey {
  return journeyOf(frame, pointAt(frame.trace.worldRay, frame.state.beadDistance), IDENTITY);
}

/** The vertex's coordinates in the space at this place on the slider. */
function coordinatesIn(journey: Journey, space: number): string {
  const name = SPACE_ORDER[Math.round(space)] ?? 'world';
  const [world, view] = [journey.world, journey.view].map(({ x, y, z }) => vec3(x, y, z));
  const coordinates = { ...journey, object: VERTEX, world, view, screen: journey.pixel }[name];
  return coordinates ? kit.formatVector(coordinates, name === 'screen' ? 0 : 2) : 'none';
}

/** The vertex before and after the stage that leads to the space on the slider. */
function stageReadout(frame: Frame): Record<string, string> {
  const journey = journeyOf(frame);
  const after = Math.max(1, Math.round(frame.state.space));
  return Object.fromEntries(
    [after - 1, after].map((space) => [SPACE_NAMES[space] ?? '', coordinatesIn(journey, space)]),
  );
}

/** The scene as it is in the space on the slider, with the vertex's coordinates there. `ownMarks` replace the space's landmarks. */
function inSpace(frame: Frame, ownMarks?: kit.Marks<Vec3>): kit.Drawing {
  const { space, near, far, eye } = frame.state;
  const tone = SPACE_ORDER[Math.round(space)] ?? 'world';
  const journey = journeyOf(frame);
  const world = divideByW({ ...journey.world, w: 1 });
  const style = { tone, shape: 'vertex' };

  const teapot = kit.meshNamed(frame, 'teapot');
  const corner = (
    x: number,
    y: number,
    depth: number,
    words: string,
    side: kit.Compass,
  ): kit.Marks<Vec3> => kit.label(kit.atDepth(frame, kit.vec2(x, y), depth), words, { tone, side });
  const landmarks: Record<typeof tone, kit.Marks<Vec3>> = {
    object: kit.axes('object', teapot.worldFromObject, { length: 2.8 }),
    world: kit.axes('world', IDENTITY, { length: 1.7 }),
    view: [
      kit.axes('view', frame.camera.worldFromView),
      corner(-1, -1, near, 'near plane', 's'),
      corner(1, 1, far, 'far plane', 'n'),
    ],
    clip: [
      [
        kit.measure(eye, kit.fromView(frame, vec3(0, 0, -near)), 'w', { tone, size: 2, side: 'n' }),
        corner(1, 1, far, 'x = w, y = w', 'n'),
      ],
      corner(-1, -1, near, 'x = −w, y = −w', 's'),
    ],
    ndc: [corner(-1, -1, near, '(−1, −1, −1)', 's'), corner(1, 1, far, '(1, 1, 1)', 'n')],
    screen: [corner(-1, 1, near, '(0, 0)', 'n'), corner(1, -1, near, '(800, 400)', 's')],
  };

  const { min, max } = teapot.objectBounds;
  const aroundTeapot = kit.boxCorners(vec3(min.x, min.y, -2), vec3(2.8, max.y + 0.8, 2.8));
  const wholeFrustum = [...kit.cornersAtDepth(frame, near), ...kit.cornersAtDepth(frame, far)];
  const showsEye = space <= 3;
  const frustumStyle = { tone: space < 1.5 ? 'view' : tone, shape: 'frustum', size: 1.75 } as const;
  return {
    warp: space === 1 ? undefined : warpAt(frame, space),
    focus:
      space < 0.5
        ? aroundTeapot.map((point) => transformPoint(teapot.worldFromObject, point))
        : space < 1.5
          ? [...frame.scene.extent, vec3(0, 2, 0)]
          : [
              ...wholeFrustum,
              ...(showsEye ? [transformPoint(frame.camera.worldFromView, vec3(0, 0, 1))] : []),
            ],
    camera: journey.pixel && [
      kit.dot(journey.pixel, style),
      kit.label(journey.pixel, 'our vertex', { ...style, side: 'n' }),
    ],
    observer: [
      space >= 1.5 && kit.closedFrustum(frame, frustumStyle),
      space >= 1.5 &&
        showsEye && [
          kit.frustumEdges(frame, 0, near, { ...frustumStyle, dashed: true, size: 1.25 }),
          kit.dot(eye, { tone, shape: 'eye' }),
          kit.label(eye, 'eye', { tone, shape: 'eye', side: 's' }),
        ],
      kit.dot(world, { ...style, size: 6 }),
      kit.label(world, coordinatesIn(journey, space), { ...style, side: 'ne' }),
      ownMarks ?? landmarks[tone],
    ],
  };
}

/** How far in front of the camera the vertex is, drawn along the camera's axis. */
function depthMarks(frame: Frame): kit.Marks<Vec3> {
  const { view, world } = journeyOf(frame);
  const abreast = kit.fromView(frame, vec3(0, 0, view.z));
  const style = { tone: 'clip', shape: 'depth' } as const;
  return [
    kit.line([abreast, world], { ...style, dashed: true, size: 1.5 }),
    kit.measure(frame.state.eye, abreast, `w = ${kit.formatNumber(-view.z, 2)}`, {
      ...style,
      side: 's',
    }),
  ];
}

/** The straight line that all three matrices and the divide come down to. */
function lineOfSight(frame: Frame): kit.Drawing {
  const { world: vertex, ndc, pixel } = journeyOf(frame);
  const onPicture = ndc && kit.atDepth(frame, ndc, frame.state.near);
  const style = { tone: 'screen', shape: 'pixel' } as const;
  return {
    camera: pixel && [
      kit.dot(pixel, style),
      kit.label(pixel, kit.formatPixel(pixel), { ...style, side: 'n' }),
    ],
    observer: [
      kit.frustum(frame),
      kit.line([vertex, frame.state.eye], { tone: 'ink', dashed: true, size: 2 }),
      onPicture && kit.dot(onPicture, { ...style, size: 5 }),
      kit.dot(vertex, { tone: 'world', shape: 'vertex', size: 6 }),
      kit.label(vertex, 'our vertex', { tone: 'world', shape: 'vertex', side: 'n' }),
      teapotHandle(frame),
    ],
  };
}

function teapotHandle(frame: Frame): kit.Marks<Vec3> {
  return kit.tableHandle('Teapot position', 'teapot', frame.state.teapot);
}

const inClip = (frame: Frame, part: 'x' | 'y' | 'z' | 'w'): string =>
  kit.formatNumber(journeyOf(frame).clip[part], 2);

function clippingReadout(frame: Frame): Record<string, string> {
  const { x, y, z, w } = journeyOf(frame).clip;
  const isKept = [x, y, z].every((value) => Math.abs(value) <= w);
  return {
    'Clip z': inClip(frame, 'z'),
    w: inClip(frame, 'w'),
    'The vertex is': isKept ? 'kept' : 'clipped',
  };
}

function beadReadout(frame: Frame): Record<string, string> {
  const { clip } = beadOf(frame);
  const pixel = clip.w === 0 ? null : ndcToScreen(divideByW(clip), frame.state.size);
  return {
    'The bead’s depth, w': kit.formatNumber(clip.w, 2),
    'Its pixel': pixel ? kit.formatPixel(pixel) : 'none',
  };
}

const BESIDE = { azimuth: 62, elevation: 16 };

function stepIn(space: number, orbit: kit.PickState['orbit']): kit.Step<typeof state> {
  return { set: { space, orbit }, draw: inSpace, readout: stageReadout };
}

export default kit.defineFigure({
  description:
    'One vertex of a teapot, followed from the space it was modelled in to the screen. ' +
    'The scene bends from each space to the next.',
  scene: kit.STILL_LIFE,
  state,
  controls: {
    space: { kind: 'slider', label: 'Space', min: 0, max: 5, step: 0.01, stops: SPACE_NAMES },
    fov: kit.FIELD_OF_VIEW,
    far: { kind: 'slider', label: 'Far plane', min: 3, max: 8, step: 0.05 },
    beadDistance: { kind: 'slider', label: 'Distance from the eye', min: -3, max: 7.5, step: 0.1 },
  },

  arrange(models, { teapot }) {
    if (models[0]?.name === 'teapot') models[0].position.copy(teapot);
  },

  values(frame) {
    const vertex = frame.scene === kit.STILL_LIFE ? journeyOf(frame) : beadOf(frame);
    const example = journeyOf(frame, vec3(5, 2.5, 0), IDENTITY);
    const divided = divideByW(vertex.clip);
    const theirPixel = ndcToScreen(
      kit.projectWithThree(vertex.world, frame.threeCamera),
      frame.state.size,
    );
    return {
      vertex: { ...vertex, object: { ...VERTEX, w: 1 }, divided },
      example,
      depth: -vertex.view.z,
      worldFromObject: frame.meshes[0]?.worldFromObject,
      projected: kit.compare(vertex.pixel, theirPixel),
    };
  },

  steps: {
    click: {
      lead: 'camera',
      set: { near: 1 },
      draw: (frame) => kit.wholePick(frame, { observer: kit.eyeHandle(frame) }),
    },
    object: {
      ...stepIn(0, { azimuth: 28, elevation: 22 }),
      readout: () => ({ 'Our vertex, in object space': kit.formatVector(VERTEX) }),
    },
    world: {
      ...stepIn(1, { azimuth: 28, elevation: 22 }),
      draw: (frame) =>
        inSpace(frame, [kit.axes('world', IDENTITY, { length: 1.7 }), teapotHandle(frame)]),
    },
    view: stepIn(2, BESIDE),
    clip: {
      set: { space: 2, orbit: { azimuth: 105, elevation: 30 } },
      draw: (frame) => inSpace(frame, [depthMarks(frame), teapotHandle(frame)]),
      readout: (frame) => ({
        'View z': kit.formatNumber(journeyOf(frame).view.z, 2),
        'Clip w': inClip(frame, 'w'),
      }),
    },
    stretch: {
      ...stepIn(3, BESIDE),
      readout: (frame) => ({
        'Clip x': inClip(frame, 'x'),
        'Clip y': inClip(frame, 'y'),
        w: inClip(frame, 'w'),
      }),
    },
    clipping: {
      set: { space: 3, far: 4.6, orbit: { azimuth: 80, elevation: 20 } },
      draw: inSpace,
      readout: clippingReadout,
    },
    divide: stepIn(4, { azimuth: 35, elevation: 16 }),
    screen: stepIn(5, { azimuth: 24, elevation: 12 }),
    chain: {
      set: { near: 1.4 },
      draw: lineOfSight,
      readout: (frame) => ({
        Object: coordinatesIn(journeyOf(frame), 0),
        Pixel: coordinatesIn(journeyOf(frame), 5),
      }),
    },
    depth: {
      scene: kit.WALL,
      readout: beadReadout,
      set: { ...kit.RUNNING_EXAMPLE, orbit: { azimuth: 36, elevation: 13 } },
      draw(frame) {
        const { worldRay } = frame.trace;
        const { beadDistance, revealed } = frame.state;
        const bead = pointAt(worldRay, beadDistance);
        const behind = pointAt(worldRay, -3);
        const wrong = { tone: 'wrong', shape: 'wrong' } as const;
        const moveTo = (point: Vec3): object => {
          const along = dot(subtract(point, worldRay.origin), worldRay.direction);
          return { beadDistance: Math.min(7.5, Math.max(-3, along)) };
        };
        return kit.wholePick(frame, {
          focus: [...frame.scene.extent, behind],
          observer: [
            kit.handle(bead, { name: 'Bead on the ray', tone: 'world', moveTo }),
            kit.label(bead, `bead, in the world ${kit.formatVector(bead, 1)}`, {
              tone: 'world',
              shape: 'bead',
              side: 'nw',
            }),
            revealed && [
              kit.line([worldRay.origin, behind], { ...wrong, dashed: true }),
              kit.label(behind, 'behind the eye: same pixel', { ...wrong, side: 's' }),
            ],
          ],
        });
      },
    },
  },
});
