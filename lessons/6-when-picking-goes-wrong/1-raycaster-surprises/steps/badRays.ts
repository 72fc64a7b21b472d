import * as THREE from 'three';
import * as kit from '#kit/figure';
import { isFiniteRay, vec3, type Vec2, type Vec3 } from '#picker';
import { mouseToNdc, pressToNdc, soundHits, withoutScale, type Press } from '../fixes/ray.ts';
import type { Click, Surprise, Topic, Verdict } from '../surprise.ts';
import { cone, gem, meshIn, sceneWith } from '../scenes.ts';
import { DRAWN, nameOf, pointerLabel, theirStyle, theirText, twoAnswers } from '../shapes.ts';
import type { Frame } from '../state.ts';

function cube(): kit.Model {
  return kit
    .model('cube', new THREE.BoxGeometry(), kit.CLAY.sand, vec3(0.7, 0.5, 0.3))
    .rotateY(0.5);
}

/** A mouse, until the reader has predicted what a finger will do. */
function pressOf({ pixel, state }: Click): Press {
  const position = { clientX: pixel.x, clientY: pixel.y };
  return state.revealed ? { changedTouches: [position] } : position;
}

function hitsFrom(
  { caster, objects }: Click,
  ndc: THREE.Vector2,
  camera: THREE.Camera,
): THREE.Intersection[] {
  caster.setFromCamera(ndc, camera);
  return caster.intersectObjects(objects);
}

const SURPRISES: Record<string, Surprise> = {
  touch: {
    label: 'Reading clientX',
    foolsPicker: true,
    build: cube,
    broken: (click) => hitsFrom(click, mouseToNdc(pressOf(click), click.state.size), click.camera),
    fixed(click) {
      const ndc = pressToNdc(pressOf(click), click.state.size);
      if (!ndc) return [];
      click.caster.setFromCamera(ndc, click.camera);
      return soundHits(click.caster, click.objects);
    },
  },
  scaled: {
    label: 'A scaled camera',
    build: cube,
    prepare(_cube, { threeCamera }) {
      threeCamera.scale.set(2, 1, 1);
      threeCamera.updateMatrixWorld();
    },
    fixed: (click) => hitsFrom(click, click.ndc, withoutScale(click.camera)),
  },
};

/** The edges of every triangle in a list of hits. */
function hitTriangles(hits: readonly THREE.Intersection[]): [Vec3, Vec3][] {
  return hits.flatMap(({ object, face }): [Vec3, Vec3][] => {
    if (!face) return [];
    const corner = (vertex: number): Vec3 =>
      meshIn(object)
        .getVertexPosition(vertex, new THREE.Vector3())
        .applyMatrix4(object.matrixWorld);
    const [a, b, c] = [corner(face.a), corner(face.b), corner(face.c)];
    return [
      [a, b],
      [b, c],
      [c, a],
    ];
  });
}

interface BothViews {
  readonly camera: kit.Marks<Vec2>;
  readonly observer: kit.Marks<Vec3>;
}

/** There is no ray to draw, only the triangles that it hits. */
function everythingHit(frame: Frame, { theirHits }: Verdict): BothViews {
  const style = { tone: 'wrong', shape: 'theirs', size: 1.5 } as const;
  const edges = kit.segments(hitTriangles(theirHits), style);
  const text = `Raycaster: ${String(theirHits.length)} hits`;
  return {
    camera: [
      kit.onScreen(frame, { ...edges, size: 1, opacity: 0.6 }),
      kit.label(frame.state.pixel, text, style),
    ],
    observer: [
      { ...edges, size: 2 },
      kit.label(vec3(0.7, 1.3, 0.3), text, { ...style, side: 'n' }),
    ],
  };
}

/** Raycaster's own ray, beside the one that goes through the pointer. */
function strayRay(frame: Frame, verdict: Verdict): BothViews {
  const { raycaster, theirHits, drawn } = verdict;
  const hit = theirHits[0] ? { worldPoint: theirHits[0].point } : null;
  const { tone } = theirStyle(verdict);
  const stray = kit.secondTrace(frame, { worldRay: raycaster.ray, hit }, theirText(verdict), tone);
  const right = [
    kit.worldRay(frame),
    drawn
      ? [
          kit.dot(drawn.point, DRAWN),
          kit.label(drawn.point, `drawn: ${nameOf(drawn)}`, { ...DRAWN, side: 'nw' }),
        ]
      : null,
  ];
  return { camera: stray.camera, observer: [right, stray.observer] };
}

function answersOf(frame: Frame, verdict: Verdict): BothViews {
  const { rayFault, isFixed } = frame.state;
  if (!isFiniteRay(verdict.raycaster.ray)) return everythingHit(frame, verdict);
  if (rayFault === 'scaled' && !isFixed) return strayRay(frame, verdict);
  return { camera: pointerLabel(frame, verdict), observer: twoAnswers(frame, verdict) };
}

const VIEW = { ...kit.AT_THE_TABLE, eye: vec3(-0.3, 2.6, 4.2), target: vec3(0, 0.35, 0), fov: 33 };

export const BAD_RAYS: Topic = {
  scene: sceneWith(() => [cone(-0.6, -0.8), gem(vec3(-1.5, 0.47, 0.5), 0.5), kit.table()]),
  set: {
    ...VIEW,
    pixel: kit.pixelOn(VIEW, vec3(0.8, 0.6, 0.85)),
    orbit: { azimuth: 52, elevation: 38 },
  },
  choice: 'rayFault',
  surprises: SURPRISES,

  // The page must never be handed a NaN, so it gets no hit from Raycaster in its place.
  values: (_frame, { raycaster }) =>
    isFiniteRay(raycaster.ray) ? {} : { reference: null, finalHit: null },

  draw(frame, verdict) {
    const { camera, observer } = answersOf(frame, verdict);
    return { camera, observer: [kit.frustum(frame), observer] };
  },
};
