import type * as THREE from 'three';
import { buildCamera } from '../../bridge/buildCamera.ts';
import { askRaycaster } from '../../bridge/compare.ts';
import { readCamera } from '../../bridge/readCamera.ts';
import { readMesh } from '../../bridge/readMesh.ts';
import { nearestHit } from '../../picker/intersectScene.ts';
import { invert } from '../../picker/invert.ts';
import type { Mesh } from '../../picker/mesh.ts';
import { WHOLE_RAY } from '../../picker/ray.ts';
import { tracePick } from '../../picker/trace.ts';
import { openingState, sceneOf, type Figure } from './figure.ts';
import type { Frame, Pickers, PickState, Scene } from './scene.ts';
import type { Model } from '../../files/models/model.ts';

const EVERY_TRIANGLE: Pickers = {
  ours: (worldRay, meshes, test) => nearestHit(worldRay, meshes, WHOLE_RAY, test),
  theirs: askRaycaster,
};

interface Built {
  readonly models: Model[];
  readonly others: THREE.Object3D[];
}

const builtScenes = new WeakMap<object, WeakMap<Scene, Built>>();

export function computeFrame<State extends PickState>(
  figure: Figure<State>,
  stepId: string,
  state: State = openingState(figure, stepId),
): Frame<State> {
  const scene = sceneOf(figure, stepId);
  const { models, others } = builtFor(figure, scene);
  const objects = [...models, ...others];
  figure.arrange?.(models, state, others);
  for (const object of objects) object.updateMatrixWorld();

  const threeCamera = buildCamera(state);
  const { projection, worldFromView } = readCamera(threeCamera);
  const camera = { projection, worldFromView, viewFromWorld: invert(worldFromView) };
  const meshes = models.map(readMesh);
  const rays = tracePick(state.pixel, state.size, camera, []);
  const staged = {
    state,
    scene,
    models,
    others,
    objects,
    threeCamera,
    camera,
    meshes,
    trace: rays,
  };
  const pickers = scene.pickers ?? EVERY_TRIANGLE;
  const { hit, reference } = figure.pick?.(staged) ?? {
    hit: pickers.ours(rays.worldRay, meshes, figure.triangleTest?.(state)),
    reference: pickers.theirs(rays.ndc, threeCamera, models),
  };
  const frame = { ...staged, trace: { ...rays, hit }, reference };
  figure.dress?.(frame);
  return frame;
}

/** Each figure has its own copy of a scene, because `arrange` moves the models. */
function builtFor(figure: object, scene: Scene): Built {
  const byScene = builtScenes.get(figure) ?? new WeakMap<Scene, Built>();
  const built = byScene.get(scene) ?? {
    models: scene.build(),
    others: scene.buildOthers?.() ?? [],
  };
  builtScenes.set(figure, byScene.set(scene, built));
  return built;
}

export function meshNamed(frame: Frame, name: string): Mesh {
  const mesh = frame.meshes[frame.models.findIndex((model) => model.name === name)];
  if (!mesh) throw new Error(`The scene has no model named "${name}".`);
  return mesh;
}

export function nameOfHit(frame: Frame, hit: { readonly meshIndex: number } | null): string {
  return (hit && frame.objects[hit.meshIndex]?.name) ?? 'nothing';
}

/** Works a value out once for each frame, however many of `dress`, `values` and `draw` ask. */
export function perFrame<State extends PickState, Value>(
  compute: (frame: Frame<State>) => Value,
): (frame: Frame<State>) => Value {
  const known = new WeakMap<Frame, Value>();
  return (frame) => {
    if (!known.has(frame)) known.set(frame, compute(frame));
    return known.get(frame) as Value;
  };
}

/** For slow sums: works them out again only when `keyOf` gives something new. */
export function untilChanged<State extends PickState, Value>(
  keyOf: (frame: Frame<State>) => unknown,
  compute: (frame: Frame<State>) => Value,
): (frame: Frame<State>) => Value {
  let last: { readonly key: string; readonly value: Value } | undefined;
  return (frame) => {
    const key = JSON.stringify(keyOf(frame));
    if (last?.key !== key) last = { key, value: compute(frame) };
    return last.value;
  };
}
