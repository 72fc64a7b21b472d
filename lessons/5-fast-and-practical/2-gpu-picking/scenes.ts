import * as THREE from 'three';
import * as kit from '#kit/figure';
import { vec3 } from '#picker';

/** Far apart, so that the eye can tell their colours. */
const IDS: Readonly<Record<string, number>> = {
  table: 40,
  cone: 80,
  ring: 120,
  cube: 160,
  teapot: 200,
  ball: 240,
  fence: 1,
};

export function idOfModel(name: string): number {
  return IDS[name] ?? 0;
}

export function nameOfId(id: number): string {
  return Object.keys(IDS).find((name) => IDS[name] === id) ?? (id === 0 ? 'nothing' : 'no such id');
}

/** Two triangles. Its holes are only in its texture. */
function fence(): kit.Model {
  const side = 64;
  const isSlat = (along: number): boolean => along % side < 17;
  const texels = new Uint8Array(4 * side * side).map((_, i) => {
    const [x, y] = [(i >> 2) % side, Math.floor((i >> 2) / side)];
    return isSlat(x + y) || isSlat(x - y + side) ? 255 : 0;
  });
  const alphaMap = new THREE.DataTexture(texels, side, side);
  alphaMap.wrapS = alphaMap.wrapT = THREE.RepeatWrapping;
  alphaMap.magFilter = alphaMap.minFilter = THREE.LinearFilter;
  alphaMap.repeat.set(4, 2);
  alphaMap.needsUpdate = true;

  const model = kit.model(
    'fence',
    new THREE.PlaneGeometry(1.3, 0.65),
    '#b98b5e',
    vec3(0.35, 0.325, 1.15),
  );
  model.material.setValues({ alphaMap, alphaTest: 0.5, side: THREE.DoubleSide });
  return model;
}

export const WITH_A_FENCE: kit.Scene = {
  ...kit.STILL_LIFE,
  build: () => [fence(), ...kit.STILL_LIFE.build()],
};
