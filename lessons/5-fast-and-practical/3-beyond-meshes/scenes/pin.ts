// A sprite turns to whichever camera draws it. The observer must see it as the picking camera does, so
// there a flat card with the same picture stands in for it.
import * as THREE from 'three';
import { OBSERVER_LAYER } from '#kit/page';
import * as kit from '#kit/figure';
import { vec3, type Size, type Vec3 } from '#picker';

export const PIN_CENTRE: Vec3 = vec3(0, 1.45, 0);
export const PIN_SIZE: Size = { width: 1, height: 1.2 };

/** How far a place on the sprite is outside the pin's shape: a disc that narrows to a tip. */
function outsidePin(x: number, y: number): number {
  const [centreY, radius, tipY] = [0.18, 0.36, -0.56];
  const sine = radius / (centreY - tipY);
  const cosine = Math.sqrt(1 - sine * sine);
  const isBesideTip = (y - centreY) * cosine + Math.abs(x) * sine < 0;
  return isBesideTip
    ? Math.abs(x) * cosine - (y - tipY) * sine
    : Math.hypot(x, y - centreY) - radius;
}

function pinTexture(): THREE.DataTexture {
  const texelsPerUnit = 200;
  const [columns, rows] = [PIN_SIZE.width * texelsPerUnit, PIN_SIZE.height * texelsPerUnit];
  const coverage = (outside: number): number =>
    THREE.MathUtils.clamp(0.5 - outside * texelsPerUnit, 0, 1);
  const texels = new Uint8Array(4 * columns * rows);
  for (let texel = 0; texel < columns * rows; texel++) {
    const x = ((texel % columns) + 0.5 - columns / 2) / texelsPerUnit;
    const y = (Math.floor(texel / columns) + 0.5 - rows / 2) / texelsPerUnit;
    const eye = coverage(Math.hypot(x, y - 0.18) - 0.14);
    const colour = [226, 190, 96].map((channel) => kit.blend(channel, 255, eye));
    texels.set([...colour, 255 * coverage(outsidePin(x, y))], 4 * texel);
  }
  return Object.assign(new THREE.DataTexture(texels, columns, rows), {
    colorSpace: THREE.SRGBColorSpace,
    magFilter: THREE.LinearFilter,
    minFilter: THREE.LinearMipmapLinearFilter,
    generateMipmaps: true,
    needsUpdate: true,
  });
}

function buildPinAndCard(): THREE.Object3D[] {
  const looks = { map: pinTexture(), transparent: true, depthWrite: false };
  const pin = new THREE.Sprite(new THREE.SpriteMaterial(looks));
  pin.name = 'pin';
  pin.onBeforeRender = (_renderer, _scene, camera) => {
    pin.material.colorWrite = !camera.layers.isEnabled(OBSERVER_LAYER);
  };

  const material = new THREE.MeshBasicMaterial({ ...looks, side: THREE.DoubleSide });
  const card = new THREE.Mesh(new THREE.PlaneGeometry(), material);
  card.name = 'card';
  // Neither picker looks in this layer.
  card.layers.set(OBSERVER_LAYER);

  for (const object of [pin, card]) {
    object.position.copy(PIN_CENTRE);
    object.scale.set(PIN_SIZE.width, PIN_SIZE.height, 1);
  }
  return [pin, card];
}

export const PINNED_TEAPOT: kit.Scene = {
  ...kit.STILL_LIFE,
  extent: [...kit.boxCorners(vec3(-1.6, 0, -1), vec3(1.6, 0, 1)), vec3(0, 2.3, 0)],
  build: () => [kit.teapot(kit.ORIGIN, 0.42), kit.table()],
  buildOthers: buildPinAndCard,
};

export function turnCard(card: THREE.Object3D, camera: THREE.Camera): void {
  card.quaternion.copy(camera.quaternion);
  card.updateMatrixWorld();
}
