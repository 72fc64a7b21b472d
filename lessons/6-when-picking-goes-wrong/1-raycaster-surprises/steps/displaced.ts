import * as THREE from 'three';
import * as kit from '#kit/figure';
import { vec3, type Vec3 } from '#picker';
import { bakeDisplacement } from '../fixes/displacement.ts';
import { channelAt, RED } from '../fixes/texels.ts';
import { sceneWith, textureOf } from '../scenes.ts';
import { GHOST, nameOf, pointerLabel, twoAnswers } from '../shapes.ts';
import type { State } from '../state.ts';
import type { Surprise, Topic } from '../surprise.ts';

const [WIDTH, DEPTH, COLUMNS, ROWS] = [4.8, 2.8, 24, 14];
/** Just clear of the table. */
const LEVEL = 0.004;
/** The vertex that the text follows. */
const FOLLOWED_UV = new THREE.Vector2(7 / COLUMNS, 7 / ROWS);

function heightAt(u: number, v: number): number {
  const hill = (atU: number, atV: number, reach: number): number => {
    const away = Math.hypot(WIDTH * (u - atU), DEPTH * (v - atV)) / reach;
    return 0.5 + 0.5 * Math.cos(Math.PI * Math.min(1, away));
  };
  return Math.min(1, hill(16 / COLUMNS, 6 / ROWS, 1.2) + 0.6 * hill(7 / COLUMNS, 7 / ROWS, 1.3));
}

/** One texel for each vertex. */
const HEIGHTS = textureOf(COLUMNS + 1, ROWS + 1, (u, v) => [
  Math.round(255 * heightAt(u, v)),
  0,
  0,
  255,
]);
const FLAT = new THREE.PlaneGeometry(WIDTH, DEPTH, COLUMNS, ROWS).rotateX(-Math.PI / 2);

const GROUND: Surprise<kit.Model> = {
  label: 'Displacement map',
  foolsPicker: true,

  build() {
    const ground = kit.model('ground', FLAT, kit.CLAY.sage, vec3(0, LEVEL, 0));
    // A displacement map leaves the normals as they were, so only flat shading shows the slopes.
    ground.material.setValues({ displacementMap: HEIGHTS, flatShading: true, roughness: 0.9 });
    return ground;
  },

  prepare(ground, { state: { relief } }, isFixed) {
    if (ground.userData.relief === relief) return;
    ground.userData.relief = relief;
    if (ground.geometry !== FLAT) ground.geometry.dispose();
    ground.geometry = FLAT;
    ground.material.displacementScale = relief;
    if (!isFixed) return;
    const { material } = ground;
    bakeDisplacement(ground);
    material.dispose();
  },
};

function followedVertex({ relief }: State): { stored: Vec3; height: number; drawn: Vec3 } {
  const height = channelAt(HEIGHTS, FOLLOWED_UV, RED);
  const stored = vec3(WIDTH * (FOLLOWED_UV.x - 0.5), 0, DEPTH * (0.5 - FOLLOWED_UV.y));
  return { stored, height, drawn: { ...stored, y: relief * height } };
}

/** Bold, so that it shows faintly through the hills. */
function storedGrid(): kit.Marks<Vec3> {
  const corner = kit.vec2(-WIDTH / 2, -DEPTH / 2);
  const style = { ...GHOST, size: 2, dashed: false, opacity: 0.55 };
  return kit
    .flatten(kit.grid(corner, { width: WIDTH, height: DEPTH }, kit.vec2(12, 7), style))
    .map(({ points }) =>
      kit.line(
        points.map(({ x, y }) => vec3(x, 3 * LEVEL, y)),
        style,
      ),
    );
}

/** The hills and the grid are one model, so its name would not tell them apart. */
function placeOf(hit: THREE.Intersection | undefined): string {
  if (hit?.object.name !== 'ground') return nameOf(hit);
  return hit.point.y > 2 * LEVEL ? 'hill' : 'flat grid';
}

const VIEW = { ...kit.AT_THE_TABLE, eye: vec3(1.6, 2.6, 4.2), target: vec3(0, 0.3, 0), fov: 34 };

export const DISPLACED: Topic = {
  scene: sceneWith(() => [kit.table()]),
  set: {
    ...VIEW,
    pixel: kit.pixelOn(VIEW, vec3(0.9, 0.85, 0.6)),
    orbit: { azimuth: -38, elevation: 24 },
  },
  surprises: { ground: GROUND },

  values: ({ state }) => ({ vertex: followedVertex(state) }),

  draw(frame, verdict) {
    const { stored, drawn } = followedVertex(frame.state);
    const style = { tone: 'object', shape: 'vertex' } as const;
    return {
      camera: pointerLabel(frame, verdict, placeOf),
      hidesCamera: true,
      focus: [...kit.boxCorners(vec3(-2.2, 0, -1.3), vec3(2.2, 0, 1.3)), vec3(0.8, 1.6, 0.2)],
      observer: [
        !frame.state.isFixed && [
          storedGrid(),
          kit.label(vec3(1, 0, DEPTH / 2), 'stored: flat', { ...GHOST, side: 'se' }),
        ],
        frame.state.relief > 0 && kit.arrow(stored, drawn, { ...style, size: 2.5, haloed: true }),
        kit.dot(stored, { ...style, size: 4 }),
        kit.label(stored, 'p', { ...style, side: 'sw' }),
        kit.label(drawn, 'p′', { ...style, side: 'nw' }),
        twoAnswers(frame, verdict, placeOf),
      ],
    };
  },
};
