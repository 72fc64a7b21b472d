import * as THREE from 'three';
import { expect, test } from 'vitest';
import { Picker } from '../../src/index.ts';
import { readMesh } from '../../src/bridge/readMesh.ts';
import { allHits } from '../../src/picker/intersectScene.ts';
import { followVertex } from '../../src/picker/project.ts';
import { screenToNdc } from '../../src/picker/screen.ts';
import { IDENTITY } from '../../src/picker/matrix.ts';
import { expectClose } from '../support/close.ts';
import { FEATURES, randomCamera, randomScene, seededRandom } from '../support/randomScene.ts';

const SCENES = 100;
const RAYS_PER_SCENE = 250;
const SIZE = { width: 1237, height: 691 };

function expectSameHit(ours, theirs) {
  const { object, ...numbers } = theirs;
  if (ours.object !== object) expect.fail('hit another object');
  if (Object.keys(ours).length !== Object.keys(theirs).length) expect.fail('has other fields');
  expectClose(ours, numbers, 1e-9, 'hit');
}

/** Overlapping groups report one triangle twice, and rounding may order the two either way. */
function inStableOrder(hits) {
  return hits.toSorted(
    (a, b) =>
      a.object.id - b.object.id ||
      a.faceIndex - b.faceIndex ||
      a.face.materialIndex - b.face.materialIndex,
  );
}

test.each([11, 12, 13, 14])('25,000 camera rays agree with Raycaster (seed %i)', (seed) => {
  const random = seededRandom(seed);
  const featuresHit = new Set();
  let raysThatHit = 0;

  for (let i = 0; i < SCENES; i++) {
    const scene = randomScene(random);
    const camera = randomCamera(random);
    if (i % 2 === 1) new Picker().prepare(scene);
    const [picker, nearestPicker, raycaster] = [new Picker(), new Picker(), new THREE.Raycaster()];
    nearestPicker.firstHitOnly = true;
    const range = random.chance(0.3)
      ? { near: random.between(0, 4), far: random.between(5, 9) }
      : {};
    const seesLayer2 = random.chance(0.6);
    for (const caster of [picker, nearestPicker, raycaster]) {
      Object.assign(caster, range);
      if (seesLayer2) caster.layers.enable(2);
    }

    for (let ray = 0; ray < RAYS_PER_SCENE; ray++) {
      const pixel = { x: random.between(0, SIZE.width), y: random.between(0, SIZE.height) };
      const [ours, nearest, theirs] = [picker, nearestPicker, raycaster].map((caster) => {
        caster.setFromCamera(screenToNdc(pixel, SIZE), camera);
        return caster.intersectObject(scene);
      });

      expectClose([ours.length, nearest.length], [theirs.length, Math.min(1, theirs.length)], 0);
      if (theirs.length === 0) continue;
      raysThatHit++;
      ours.forEach((hit, order) => expectClose(hit.distance, theirs[order].distance));
      const sortedTheirs = inStableOrder(theirs);
      inStableOrder(ours).forEach((hit, order) => expectSameHit(hit, sortedTheirs[order]));
      expectSameHit(nearest[0], ours[0]);
      for (const feature of ours[0].object.userData.features) featuresHit.add(feature);

      // The readable picker, which the figures draw, finds the same hits on that mesh.
      const { object } = ours[0];
      const readable = allHits(picker.ray, [readMesh(object)], picker).map(({ t }) => t);
      const tuned = ours.filter((hit) => hit.object === object).map(({ distance }) => distance);
      expectClose([readable.length, ...readable], [tuned.length, ...tuned]);

      const matrices = {
        worldFromObject: IDENTITY,
        viewFromWorld: camera.matrixWorldInverse.elements,
        projection: camera.projectionMatrix.elements,
      };
      expectClose(followVertex(ours[0].point, matrices, SIZE).pixel, pixel, 1e-6, 'pixel');
    }
  }

  expect(raysThatHit / (SCENES * RAYS_PER_SCENE)).toBeGreaterThanOrEqual(0.4);
  expect([...featuresHit].sort()).toEqual(FEATURES.toSorted());
});
