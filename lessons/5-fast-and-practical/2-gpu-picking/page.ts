// After each change of the pick, asks the GPU for what the step shows.
import type * as THREE from 'three';
import { find, latestOnly, SharedRenderer, type FigureStore, type PickDetail } from '#kit/page';
import { computeFrame } from '#kit/figure';
import figure from './figure.ts';
import { hexIdScene, modelIdScene, triangleIdScene } from './idScene.ts';
import { drawIds, readIds, readWindow, withTarget, type IdPass } from './readBack.ts';
import { CELL, readings, TINY, type BufferName, type Timing } from './readings.ts';
import type { State } from './state.ts';

const SCENE_BUILDERS = {
  models: modelIdScene,
  triangles: triangleIdScene,
  hex: hexIdScene,
  antialiased: modelIdScene,
  coarse: modelIdScene,
  tiny: modelIdScene,
};
const idScenes: Partial<Record<BufferName, THREE.Scene>> = {};

const SPOILT_BUFFERS: readonly BufferName[] = ['antialiased', 'hex'];
const WINDOW_STEPS = ['window', 'stretch', 'one-pixel'];

function passFor(renderer: THREE.WebGLRenderer, stepId: string, state: State): IdPass {
  const { models, threeCamera: camera } = computeFrame(figure, stepId, state);
  const idScene = (idScenes[state.buffer] ??= SCENE_BUILDERS[state.buffer](models));
  return { renderer, camera, idScene };
}

/** A whole buffer does not depend on the pointer, so it is read only once. */
async function readWhole(
  renderer: THREE.WebGLRenderer,
  stepId: string,
  state: State,
): Promise<void> {
  const { buffer: name, size } = state;
  const shrink = name === 'coarse' ? CELL : 1;
  const whole =
    name === 'tiny' ? TINY : { width: size.width / shrink, height: size.height / shrink };
  readings.buffers[name] ??= await withTarget(whole, name === 'antialiased' ? 4 : 0, (target) =>
    readIds(passFor(renderer, stepId, state), target),
  );
}

async function read(renderer: THREE.WebGLRenderer, stepId: string, state: State): Promise<void> {
  const { size, pixel } = state;
  if (stepId === 'waiting') {
    const pass = passFor(renderer, stepId, state);
    readings.timing = await withTarget(size, 0, (target) => timeBothWays(pass, target, state));
    return;
  }

  await readWhole(renderer, stepId, state);
  // Spoilt ids are judged against the right ones.
  if (SPOILT_BUFFERS.includes(state.buffer))
    await readWhole(renderer, stepId, { ...state, buffer: 'models' });

  if (WINDOW_STEPS.includes(stepId)) {
    const side = Math.round(state.windowSide);
    readings.window = await withTarget({ width: side, height: side }, 0, async (target) => {
      const reading = readWindow(passFor(renderer, stepId, state), target, pixel, size);
      // Count now: the next picture that is drawn resets it.
      const modelsDrawn = renderer.info.render.calls;
      return { buffer: await reading, modelsDrawn };
    });
  }
}

/** Each way starts with a picture for the GPU to draw, as in a running game. */
async function timeBothWays(
  pass: IdPass,
  picture: THREE.WebGLRenderTarget,
  { pixel, size }: State,
): Promise<Timing> {
  return withTarget({ width: 1, height: 1 }, 0, async (target) => {
    const readBlocking = (): void => {
      pass.renderer.readRenderTargetPixels(target, 0, 0, 1, 1, new Uint8Array(4));
    };
    // The first use of a target or a shader is slow.
    drawIds(pass, picture);
    await readWindow(pass, target, pixel, size);
    // The figure may have drawn during that wait. Its orders must not count against the first way.
    readBlocking();

    const start = performance.now();
    drawIds(pass, picture);
    drawIds(pass, target);
    readBlocking();
    const middle = performance.now();
    drawIds(pass, picture);
    const reading = readWindow(pass, target, pixel, size);
    const asking = performance.now() - middle;
    await reading;
    return { blocking: middle - start, asking, answer: performance.now() - middle };
  });
}

export default function mountGpu(page: HTMLElement, store: FigureStore): void {
  const shared = SharedRenderer.get();
  let lastPick: PickDetail | undefined;
  // Answers come late. Asking again before the last has come would only queue stale questions.
  const ask = latestOnly(async ({ stepId, state }: PickDetail) => {
    if (!shared.webgl || shared.status !== 'ready' || !(stepId in figure.steps)) return;
    // A read fails when the context is lost. The figure says so, and we ask again on its return.
    const reading = read(shared.webgl, stepId, state as State).catch((error: unknown) => {
      if (!shared.webgl?.getContext().isContextLost()) throw error;
    });
    await store.redrawAfter(reading);
  });
  find(page, '.figure').addEventListener('picklab:pick', ({ detail }) => {
    ask((lastPick = detail));
  });
  shared.addEventListener('change', () => {
    if (lastPick) ask(lastPick);
  });
}
