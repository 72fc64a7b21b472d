import type * as THREE from 'three';
import type { Vec3 } from '../../picker/vector.ts';
import {
  runStages,
  shapeOf,
  type Layout,
  type ReadyMesh,
  type Shape,
  type Stages,
} from './chain.ts';

declare const stages: Stages;

export interface Picked {
  readonly object: THREE.Mesh;
  readonly faceIndex: number;
  readonly distance: number;
  /** Both in world space. */
  readonly point: Vec3;
  readonly normal: Vec3;
}

/**
 * The nearest mesh under the pointer, or null. It searches `root` and all that is inside it.
 * World matrices must be up to date, as they are after a render.
 */
export function pick(
  event: { readonly clientX: number; readonly clientY: number },
  canvas: HTMLCanvasElement,
  camera: THREE.Camera,
  root: THREE.Object3D,
): Picked | null {
  const objects: THREE.Mesh[] = [];
  root.traverse((object) => {
    if ('isMesh' in object && object.layers.test(camera.layers)) objects.push(object as THREE.Mesh);
  });

  const click = {
    client: { x: event.clientX, y: event.clientY },
    layout: layoutOf(canvas),
    projection: camera.projectionMatrix.elements,
    viewFromWorld: camera.matrixWorldInverse.elements,
  };
  const { hit } = runStages(stages, click, objects.map(readyMesh));
  const object = hit && objects[hit.meshIndex];
  if (!object) return null;
  return {
    object,
    faceIndex: hit.faceIndex,
    distance: hit.t,
    point: hit.worldPoint,
    normal: hit.worldNormal,
  };
}

function layoutOf(canvas: HTMLCanvasElement): Layout {
  const rect = canvas.getBoundingClientRect();
  const style = getComputedStyle(canvas);
  const inset = (side: string): number =>
    parseFloat(style.getPropertyValue(`border-${side}-width`)) +
    parseFloat(style.getPropertyValue(`padding-${side}`));
  const { offsetWidth, offsetHeight } = canvas;
  return {
    left: rect.left,
    top: rect.top,
    inset: { x: inset('left'), y: inset('top') },
    scale: { x: rect.width / offsetWidth, y: rect.height / offsetHeight },
    size: {
      width: offsetWidth - inset('left') - inset('right'),
      height: offsetHeight - inset('top') - inset('bottom'),
    },
    windowSize: { width: innerWidth, height: innerHeight },
    scroll: { x: scrollX, y: scrollY },
    pixelRatio: devicePixelRatio,
  };
}

/** Each geometry is read once, and again after its positions are marked with `needsUpdate`. */
const shapes = new WeakMap<object, Shape & { readonly version: number }>();

function readyMesh({ geometry, material, matrixWorld }: THREE.Mesh): ReadyMesh {
  const side = (['front', 'back', 'both'] as const)[[material].flat()[0]?.side ?? 0];
  const { position } = geometry.attributes;
  if (!position) return { ...shapeOf([], []), side, worldFromObject: matrixWorld.elements };

  const { version } = 'data' in position ? position.data : position;
  let shape = shapes.get(position);
  if (shape?.version !== version) {
    const vertices = Array.from({ length: position.count }, (_, i) => i);
    const positions = vertices.flatMap((i) => [
      position.getX(i),
      position.getY(i),
      position.getZ(i),
    ]);
    shape = {
      ...shapeOf(positions, geometry.index ? [...geometry.index.array] : vertices),
      version,
    };
    shapes.set(position, shape);
  }
  return { ...shape, side, worldFromObject: matrixWorld.elements };
}
