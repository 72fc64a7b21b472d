import * as THREE from 'three';
import * as kit from '#kit/figure';
import { length, transformDirection, transformPoint, vec3, type Vec3 } from '#picker';
import { errorMap } from '../errorMap.ts';
import { allowForShear } from '../fixes/bounds.ts';
import type { Surprise, Topic, Verdict } from '../surprise.ts';
import { meshIn, sceneWith } from '../scenes.ts';
import { globe, pointerLabel, twoAnswers, worldSphereOf } from '../shapes.ts';

const FLOOR_Y = -1.5;
const CORNERS = kit.boxCorners(vec3(-1, -1, -1), vec3(1, 1, 1));

const SHEARED_BOX: Surprise = {
  label: 'Shear',

  build(isFixed) {
    const box = kit.model('box', new THREE.BoxGeometry(2, 2, 2), kit.CLAY.sky, kit.ORIGIN);
    if (isFixed) allowForShear(box);
    else box.geometry.computeBoundingSphere();
    const parent = new THREE.Group().add(box);
    parent.scale.set(4, 1, 1);
    return Object.assign(parent, { name: 'box' });
  },

  prepare(parent, { state }) {
    for (const box of parent.children) box.rotation.z = THREE.MathUtils.degToRad(state.turn);
    parent.updateMatrixWorld();
  },
};

interface Measures {
  /** The first two columns of the box's world matrix. The third stays (0, 0, 1). */
  readonly columns: readonly Vec3[];
  readonly longest: number;
  readonly sphere: THREE.Sphere;
  readonly farthestCorner: Vec3;
}

function measure({ subject }: Verdict): Measures {
  const box = meshIn(subject);
  const worldFromObject = box.matrixWorld.elements;
  const corners = CORNERS.map((corner) => transformPoint(worldFromObject, corner)).filter(
    ({ x, z }) => x > 0 && z > 0,
  );
  return {
    columns: [vec3(1, 0, 0), vec3(0, 1, 0)].map((axis) =>
      transformDirection(worldFromObject, axis),
    ),
    longest: box.matrixWorld.getMaxScaleOnAxis(),
    sphere: worldSphereOf(box),
    farthestCorner: corners.reduce((best, next) => (length(next) > length(best) ? next : best)),
  };
}

const VIEW = {
  ...kit.AT_THE_TABLE,
  eye: vec3(5.6, 3, 7),
  target: vec3(2.4, 0, 0.6),
  fov: 36,
  far: 30,
};

export const SHEAR: Topic = {
  scene: sceneWith(() => [kit.slab('floor', vec3(14, 0.25, 9), vec3(0, FLOOR_Y - 0.125, -1), 1)], {
    ...kit.STILL_LIFE,
    groundY: FLOOR_Y - 0.25,
    extent: kit.boxCorners(vec3(-7, FLOOR_Y, -5.5), vec3(7, 1.5, 3.5)),
  }),
  set: {
    ...VIEW,
    pixel: kit.pixelOn(VIEW, vec3(5.35, 0.08, 0.6)),
    orbit: { azimuth: -2, elevation: 18 },
  },
  surprises: { box: SHEARED_BOX },

  values(_frame, verdict) {
    const { columns, longest, farthestCorner } = measure(verdict);
    return {
      shear: {
        columns,
        longest,
        usualRadius: Math.sqrt(3) * longest,
        farthestCorner,
        reach: length(farthestCorner),
      },
    };
  },

  draw(frame, verdict) {
    const { columns, sphere, farthestCorner } = measure(verdict);
    const [first = kit.ORIGIN] = columns;
    const style = { tone: frame.state.isFixed ? 'object' : 'wrong', shape: 'sphere' } as const;
    const column = { tone: 'object', shape: 'columns', size: 2.5, haloed: true } as const;
    const reach = Math.max(6.5, sphere.radius);
    // The columns are drawn on the box's front face.
    const onFace = ({ x, y }: Vec3): Vec3 => vec3(x, y, 1);
    return {
      camera: [errorMap(frame, verdict), pointerLabel(frame, verdict)],
      focus: [
        vec3(-reach, 0, 0),
        vec3(reach, 0, 0),
        vec3(0, 1.05 * sphere.radius, 0),
        vec3(0, FLOOR_Y, 3),
        VIEW.eye,
      ],
      observer: [
        globe(frame, sphere, style),
        kit.label(vec3(0, sphere.radius, 0), `radius ${kit.formatNumber(sphere.radius, 2)}`, {
          ...style,
          side: 's',
        }),
        columns.map((tip, i) => [
          kit.arrow(onFace(kit.ORIGIN), onFace(tip), column),
          kit.label(onFace(tip), i === 0 ? 'e₁' : 'e₂', { ...column, side: 'n' }),
        ]),
        kit.line([onFace(first), farthestCorner], { ...column, dashed: true }),
        kit.dot(farthestCorner, { tone: 'ink', shape: 'corner', size: 4 }),
        kit.label(farthestCorner, 'corner', { tone: 'ink', shape: 'corner', side: 's' }),
        twoAnswers(frame, verdict),
      ],
    };
  },
};
