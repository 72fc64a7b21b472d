// One move, made in five ways. Each is made after the bounds were measured, as a first drawing does.
import * as THREE from 'three';
import * as kit from '#kit/figure';
import { add, vec3 } from '#picker';
import { errorMap } from '../errorMap.ts';
import { refreshBounds } from '../fixes/bounds.ts';
import { refreshMatrices } from '../fixes/matrices.ts';
import { gem, meshIn, sceneWith } from '../scenes.ts';
import {
  GHOST,
  globe,
  pointerLabel,
  sphereOnScreen,
  twoAnswers,
  worldEdges,
  worldSphereOf,
} from '../shapes.ts';
import type { Surprise, Topic } from '../surprise.ts';

const RADIUS = 0.7;
const BEFORE = vec3(-0.5, 0.66, 0.6);
const MOVE = vec3(0.95, 0, 0);
const AFTER = add(BEFORE, MOVE);

function movedVertices(): THREE.Mesh {
  const mesh = gem(BEFORE, RADIUS);
  mesh.geometry.computeBoundingSphere();
  // `geometry.translate` would measure the sphere again. Editing the attribute does not.
  const position = mesh.geometry.getAttribute('position');
  for (let i = 0; i < position.count; i++) position.setX(i, position.getX(i) + MOVE.x);
  position.needsUpdate = true;
  return mesh;
}

function movedInstance(): THREE.Mesh {
  const { geometry, material } = gem(BEFORE, RADIUS);
  const mesh = new THREE.InstancedMesh(geometry, material, 1);
  mesh.position.copy(BEFORE);
  mesh.computeBoundingSphere();
  mesh.setMatrixAt(0, new THREE.Matrix4().makeTranslation(MOVE.x, MOVE.y, MOVE.z));
  mesh.instanceMatrix.needsUpdate = true;
  return mesh;
}

function movedBone(): THREE.Mesh {
  const { geometry, material } = gem(BEFORE, RADIUS);
  const { count } = geometry.getAttribute('position');
  const weights = Array.from({ length: count }).flatMap(() => [1, 0, 0, 0]);
  geometry
    .setAttribute('skinIndex', new THREE.Uint16BufferAttribute(new Uint16Array(4 * count), 4))
    .setAttribute('skinWeight', new THREE.Float32BufferAttribute(weights, 4));
  const bone = new THREE.Bone();
  const mesh = new THREE.SkinnedMesh(geometry, material).add(bone);
  mesh.position.copy(BEFORE);
  mesh.bind(new THREE.Skeleton([bone]));
  mesh.computeBoundingSphere();
  bone.position.copy(MOVE);
  return mesh;
}

function staleSphere(label: string, buildMoved: () => THREE.Mesh): Surprise {
  return {
    label,
    build(isFixed) {
      const mesh = Object.assign(buildMoved(), { name: 'gem', castShadow: true });
      mesh.updateMatrixWorld();
      if (isFixed) refreshBounds(mesh);
      return mesh;
    },
  };
}

const STALE_MATRIX: Surprise = {
  label: 'Object',
  foolsPicker: true,
  build: () => gem(BEFORE, RADIUS),
  prepare(mesh, _staged, isFixed) {
    // Replay the last drawing, and then the move.
    mesh.position.copy(BEFORE);
    mesh.updateMatrixWorld();
    mesh.position.copy(AFTER);
    if (isFixed) refreshMatrices(mesh);
  },
};

const STALE_PARENT: Surprise = {
  label: 'Parent',
  foolsPicker: true,
  build: () => Object.assign(new THREE.Group().add(gem(BEFORE, RADIUS)), { name: 'gem' }),
  prepare(parent, _staged, isFixed) {
    parent.position.copy(kit.ORIGIN);
    parent.updateMatrixWorld();
    parent.position.copy(MOVE);
    if (isFixed) refreshMatrices(meshIn(parent));
    // The usual advice, which builds on the parent's old matrix.
    else meshIn(parent).updateMatrixWorld();
  },
};

const OLD_EDGES = worldEdges(
  gem(BEFORE, RADIUS).geometry,
  new THREE.Matrix4().makeTranslation(BEFORE.x, BEFORE.y, BEFORE.z),
);
const VIEW = { ...kit.AT_THE_TABLE, eye: vec3(0, 3.2, 4.6), target: vec3(0, 0.55, 0.5), fov: 24 };

export const STALE: Topic = {
  scene: sceneWith(() => [kit.table()]),
  set: {
    ...VIEW,
    pixel: kit.pixelOn(VIEW, add(AFTER, vec3(0.38, 0.15, 0.35))),
    orbit: { azimuth: -22, elevation: 20 },
  },
  choice: 'moved',
  surprises: {
    object: STALE_MATRIX,
    parent: STALE_PARENT,
    vertices: staleSphere('Vertices', movedVertices),
    instance: staleSphere('Instance', movedInstance),
    bone: staleSphere('Bone', movedBone),
  },

  draw(frame, verdict) {
    const { moved, isFixed } = frame.state;
    const sphere = worldSphereOf(meshIn(verdict.subject));
    const style = { tone: isFixed ? 'object' : 'wrong', shape: 'sphere' } as const;
    const above = vec3(0, RADIUS + 0.15, 0);
    const isMatrix = moved === 'object' || moved === 'parent';
    const lookedIn = isMatrix
      ? !isFixed && [
          kit.segments(OLD_EDGES, GHOST),
          kit.label(
            add(BEFORE, vec3(-0.5, 0.4, 0)),
            moved === 'parent' ? 'parent’s old matrix' : 'old matrix',
            { ...GHOST, side: 'nw' },
          ),
        ]
      : [
          globe(frame, sphere, style),
          kit.label(
            add(sphere.center, vec3(-0.5, 0.5, 0.3)),
            isFixed ? 'new sphere' : 'old sphere',
            {
              ...style,
              side: 'nw',
            },
          ),
        ];
    return {
      camera: [
        errorMap(frame, verdict),
        !isMatrix && sphereOnScreen(frame, sphere, style),
        pointerLabel(frame, verdict),
      ],
      hidesCamera: true,
      focus: kit.boxCorners(vec3(-1.3, 0, -0.4), vec3(1.3, 1.7, 1.3)),
      observer: [
        lookedIn,
        kit.measure(add(BEFORE, above), add(AFTER, above), 'move', {
          tone: 'muted',
          size: 2,
          side: 'n',
        }),
        twoAnswers(frame, verdict),
      ],
    };
  },
};
