// The scene again, with an id for a colour.
import * as THREE from 'three';
import type * as kit from '#kit/figure';
import { idToBytes } from '#picker';
import { idOfModel } from './scenes.ts';

// #region id-material
/** No light or fog may change the colour. Whatever cuts the model's shape must cut this too. */
function idMaterial(
  id: number,
  { side, alphaMap, alphaTest }: THREE.MeshStandardMaterial,
): THREE.MeshBasicMaterial {
  const { r, g, b } = idToBytes(id);
  const color = new THREE.Color().setRGB(r / 255, g / 255, b / 255, THREE.LinearSRGBColorSpace);
  return new THREE.MeshBasicMaterial({ color, side, alphaMap, alphaTest, fog: false });
}
// #endregion

function sceneOf(
  models: readonly kit.Model[],
  twin: (model: kit.Model) => THREE.Mesh,
): THREE.Scene {
  const twins = models.map((model) => {
    const mesh = twin(model);
    mesh.applyMatrix4(model.matrixWorld);
    return mesh;
  });
  return new THREE.Scene().add(...twins);
}

export function modelIdScene(models: readonly kit.Model[]): THREE.Scene {
  return sceneOf(
    models,
    ({ name, geometry, material }) =>
      new THREE.Mesh(geometry, idMaterial(idOfModel(name), material)),
  );
}

/** The mistake: a hex colour is taken for sRGB, and converted. */
export function hexIdScene(models: readonly kit.Model[]): THREE.Scene {
  return sceneOf(models, ({ name, geometry, material: { side } }) => {
    return new THREE.Mesh(geometry, new THREE.MeshBasicMaterial({ color: idOfModel(name), side }));
  });
}

/** Triangles count from 1, through one model after another. */
export function triangleIdScene(models: readonly kit.Model[]): THREE.Scene {
  let id = 0;
  return sceneOf(models, ({ geometry, material: { side } }) => {
    // A vertex has one colour, so neighbouring triangles cannot share it.
    const apart = geometry.toNonIndexed();
    const colours = new Uint8Array(3 * apart.getAttribute('position').count);
    for (let at = 0; at < colours.length; at += 9) {
      const { r, g, b } = idToBytes(++id);
      colours.set([r, g, b, r, g, b, r, g, b], at);
    }
    apart.setAttribute('color', new THREE.BufferAttribute(colours, 3, true));
    return new THREE.Mesh(apart, new THREE.MeshBasicMaterial({ vertexColors: true, side }));
  });
}
