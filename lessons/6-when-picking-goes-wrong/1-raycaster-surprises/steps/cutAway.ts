import * as THREE from 'three';
import * as kit from '#kit/figure';
import { vec3, type Vec3 } from '#picker';
import { errorMap } from '../errorMap.ts';
import { isClipped, isHole } from '../fixes/cutAway.ts';
import { sceneWith, teapot, textureOf } from '../scenes.ts';
import { GHOST, pointerLabel, twoAnswers } from '../shapes.ts';
import type { Surprise, Topic } from '../surprise.ts';

const RADIUS = 1.4;
/** It keeps z ≤ 0.3. */
const PLANE = new THREE.Plane(new THREE.Vector3(0, 0, -1), 0.3);
const FENCE = { width: 3, height: 1.5, z: 1.1, holeSpacing: 0.75 };

function cover(): kit.Model {
  const dome = new THREE.SphereGeometry(RADIUS, 28, 8, 0, 2 * Math.PI, 0, Math.PI / 2);
  const model = kit.model('cover', dome, kit.CLAY.sky, kit.ORIGIN);
  model.material.setValues({ side: THREE.DoubleSide, clippingPlanes: [PLANE], clipShadows: true });
  model.receiveShadow = false;
  return model;
}

/** Two triangles. Its round holes are only in its texture. */
function fence(): kit.Model {
  const { width, height, z, holeSpacing } = FENCE;
  const fromMiddle = (length: number): number => ((length / holeSpacing) % 1) - 0.5;
  const map = textureOf(768, 384, (u, v) => {
    const beyondRim = Math.hypot(fromMiddle(u * width), fromMiddle(v * height)) - 0.4;
    return [255, 255, 255, THREE.MathUtils.clamp(128 + 4000 * beyondRim, 0, 255)];
  });
  // The fix reads the nearest texel, so the picture must too. Small texels keep the rims round.
  map.magFilter = THREE.NearestFilter;
  map.minFilter = THREE.LinearFilter;
  const rectangle = new THREE.PlaneGeometry(width, height);
  const model = kit.model('fence', rectangle, kit.CLAY.sky, vec3(0, height / 2, z));
  model.material.setValues({ map, alphaTest: 0.5, side: THREE.DoubleSide });
  return model;
}

const RENDERER = { clippingPlanes: [], localClippingEnabled: true };

const fixed: Surprise['fixed'] = ({ caster, objects }) =>
  caster.intersectObjects(objects).filter((hit) => !isClipped(hit, RENDERER) && !isHole(hit));

/** The plane, and ribs along the part of the cover that it removes. */
function sectionMarks(): kit.Marks<Vec3> {
  const cut = PLANE.constant;
  const widest = Math.acos(cut / RADIUS);
  const ribs = [0, 1, 2, 3, 4, 5, 6].map((sixths) => {
    const [cos, sin] = [Math.cos((Math.PI * sixths) / 6), Math.sin((Math.PI * sixths) / 6)];
    return kit.arc(kit.TOP_LEFT, RADIUS, 0, widest).map(({ x, y }) => vec3(y * cos, y * sin, x));
  });
  const corners = kit
    .rectangle(kit.vec2(-1.75, 0), { width: 3.5, height: 1.65 })
    .map(({ x, y }) => vec3(x, y, cut));
  const style = { tone: 'first', shape: 'plane', size: 1.5 } as const;
  const foot = vec3(1.75, 1.65, cut);
  const tip = PLANE.normal.clone().multiplyScalar(0.7).add(foot);
  return [
    ribs.map((rib) => kit.line(rib, GHOST)),
    kit.area(corners, { ...style, opacity: 0.08 }),
    kit.outline(corners, style),
    kit.arrow(foot, tip, { ...style, size: 2.5 }),
    kit.label(tip, 'n', { ...style, side: 'n' }),
    kit.label(vec3(-1.75, 1.65, cut), 'clipping plane', { ...style, side: 'nw' }),
  ];
}

function fenceMarks(): kit.Marks<Vec3> {
  const { width, height, z } = FENCE;
  const corners = kit.rectangle(kit.vec2(-width / 2, 0), FENCE).map(({ x, y }) => vec3(x, y, z));
  return [
    kit.outline(corners, GHOST),
    kit.line([vec3(-width / 2, 0, z), vec3(width / 2, height, z)], GHOST),
    kit.label(vec3(-width / 2, height, z), 'two whole triangles', { ...GHOST, side: 'nw' }),
  ];
}

const VIEW = { ...kit.AT_THE_TABLE, eye: vec3(0.6, 1.5, 5), target: vec3(0, 0.6, 0), fov: 27 };

export const CUT_AWAY: Topic = {
  scene: sceneWith(() => [teapot(vec3(0, 0, -0.15), 0.52), kit.table()]),
  set: {
    ...VIEW,
    pixel: kit.pixelOn(VIEW, vec3(0.3, 0.55, FENCE.z)),
    orbit: { azimuth: 40, elevation: 24 },
  },
  choice: 'cutBy',
  surprises: {
    plane: { label: 'Clipping plane', build: cover, fixed },
    alpha: { label: 'Holes in a texture', build: fence, fixed },
  },

  values({ state }, { theirHits: [first] }) {
    const tried = (state.cutBy === 'plane' ? first?.point : null) ?? null;
    const side = tried && PLANE.distanceToPoint(tried);
    return { plane: { normal: PLANE.normal, constant: PLANE.constant, tried, side } };
  },

  draw: (frame, verdict) => ({
    camera: [errorMap(frame, verdict), pointerLabel(frame, verdict)],
    hidesCamera: true,
    focus: kit.boxCorners(vec3(-1.75, 0, -0.9), vec3(1.75, 1.65, 1.5)),
    observer: [
      frame.state.cutBy === 'plane' ? sectionMarks() : fenceMarks(),
      twoAnswers(frame, verdict),
    ],
  }),
};
