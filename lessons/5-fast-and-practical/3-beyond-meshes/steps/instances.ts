import * as THREE from 'three';
import * as kit from '#kit/figure';
import { placeInstance, transformPoint, vec3, type Mat4, type Mesh } from '#picker';
import { hitsOf, theirHits } from '../picking.ts';
import { PAWNS } from '../scenes/pawns.ts';
import type { Frame, StepWithValues } from '../state.ts';

const STORED_TIP = vec3(0, 1, 0);

interface Pawn {
  readonly objectFromInstance: Mat4;
  readonly placed: Mesh;
}

const pawnsOf = kit.perFrame(({ others: [pawns] }: Frame): Pawn[] => {
  if (!(pawns instanceof THREE.InstancedMesh)) throw new Error('The scene has no pawns.');
  const mesh = kit.readMesh(pawns as THREE.InstancedMesh);
  return Array.from({ length: pawns.count }, (_, instanceId) => {
    const objectFromInstance = pawns.getMatrixAt(instanceId, new THREE.Matrix4()).elements;
    return { objectFromInstance, placed: placeInstance(mesh, objectFromInstance) };
  });
});

export function hitInstanceId(frame: Frame): number | undefined {
  return hitsOf(frame)[0]?.instanceId;
}

export const INSTANCES: StepWithValues = {
  scene: PAWNS,
  set: {
    eye: vec3(-1.4, 2.4, 4),
    fov: 35,
    pixel: kit.vec2(528, 96),
    orbit: { azimuth: 22, elevation: 33 },
  },

  readout: (frame) => ({
    'Our instanceId': String(hitInstanceId(frame) ?? 'none'),
    'Raycaster’s': String(theirHits(frame)[0]?.instanceId ?? 'none'),
  }),

  values(frame) {
    const pawn = pawnsOf(frame)[hitInstanceId(frame) ?? -1];
    return {
      pawn: pawn
        ? {
            objectTip: transformPoint(pawn.objectFromInstance, STORED_TIP),
            worldTip: transformPoint(pawn.placed.worldFromObject, STORED_TIP),
          }
        : null,
    };
  },

  draw(frame) {
    const hitId = hitInstanceId(frame);
    const pawn = pawnsOf(frame)[hitId ?? -1];
    const worldFromObject = frame.others[0]?.matrixWorld.elements ?? [];
    const style = { tone: 'object', shape: 'instance' } as const;
    const ids = pawnsOf(frame).map(({ placed }, id) =>
      id === hitId
        ? kit.label(kit.topOf(placed), `instance ${String(id)}`, { ...style, side: 'n' })
        : kit.label(kit.topOf(placed), String(id), { tone: 'muted', side: 'n', tick: true }),
    );
    const placing = pawn && [
      kit.boundingBox(pawn.placed, { ...style, size: 1.5 }),
      kit.dot(kit.topOf(pawn.placed), { tone: 'world', shape: 'tip', size: 4 }),
    ];
    return {
      camera: kit.onScreen(frame, ids),
      hidesCamera: true,
      focus: [...kit.boxCorners(vec3(-1.8, 0, -1.3), vec3(1.4, 0, 1.5)), vec3(-0.25, 1.3, -1.25)],
      observer: [
        kit.axes('object', worldFromObject, { length: 0.6, names: { x: 'x', y: 'y', z: 'z' } }),
        placing ?? null,
        kit.worldRay(frame),
        frame.trace.hit && kit.dot(frame.trace.hit.worldPoint, { tone: 'ink', shape: 'hit' }),
        ids,
      ],
    };
  },
};
