// Programs written with real three.js, from the snippet's line to the doctor's findings.
import * as THREE from 'three';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { examine } from '../../src/doctor/examine.ts';
import { hiddenViewport } from '../../src/doctor/hiddenViewport.ts';
import { readForm } from '../../src/doctor/readForm.ts';
import { readReport } from '../../src/doctor/readReport.ts';
import { remarksOn } from '../../src/doctor/remarks.ts';
import { report } from '../../src/doctor/report.js';
import { SUSPECTS } from '../../src/doctor/suspects.ts';
import { tellApart } from '../../src/doctor/tellApart.ts';
import { verdictOn } from '../../src/doctor/verdict.ts';

const [WIDTH, HEIGHT] = [840, 400];
const EVENT = { clientX: 613, clientY: 71 };
const CANVAS = {
  width: WIDTH,
  height: HEIGHT,
  getBoundingClientRect: () => ({ left: 0, top: 0, width: WIDTH, height: HEIGHT }),
};
const STYLE = new Proxy({ width: WIDTH, height: HEIGHT }, { get: (css, name) => css[name] ?? 0 });
const WINDOW = {
  getComputedStyle: () => STYLE,
  document: {},
  devicePixelRatio: 1,
  scrollX: 0,
  scrollY: 0,
  innerWidth: 1300,
  innerHeight: 900,
};

afterEach(() => {
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

function aimed(camera) {
  camera.position.set(2, 3, 6);
  camera.lookAt(0, 0, 0);
  camera.updateMatrixWorld();
  return camera;
}
const perspective = (aspect = WIDTH / HEIGHT) => aimed(new THREE.PerspectiveCamera(50, aspect));
const orthographic = () => aimed(new THREE.OrthographicCamera(-6, 6, 3, -3));

const ndcIn = ([x, y, width, height]) =>
  new THREE.Vector2((2 * (EVENT.clientX - x)) / width - 1, 1 - (2 * (EVENT.clientY - y)) / height);

function byRaycaster(camera, ndc = ndcIn([0, 0, WIDTH, HEIGHT])) {
  const raycaster = new THREE.Raycaster();
  raycaster.setFromCamera(ndc, camera);
  const [hit] = raycaster.intersectObject(new THREE.Mesh(new THREE.PlaneGeometry(900, 900)));
  return { ndc, ray: raycaster.ray, hit };
}

function bySettings({ fov, aspect, zoom, position, matrixWorld }) {
  const ndc = ndcIn([0, 0, WIDTH, HEIGHT]);
  const top = Math.tan(THREE.MathUtils.degToRad(fov / 2)) / zoom;
  const direction = new THREE.Vector3(ndc.x * aspect * top, ndc.y * top, -1);
  return { ndc, ray: new THREE.Ray(position, direction.transformDirection(matrixWorld)) };
}

function consult(camera, pick) {
  for (const [name, value] of Object.entries(WINDOW)) vi.stubGlobal(name, value);
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  report(EVENT, CANVAS, camera, pick);
  const { click, evidence } = readForm(readReport(log.mock.lastCall[0]));
  const examination = examine(click, evidence, SUSPECTS);
  return {
    departures: examination.departures,
    ids: examination.explanations.flat().map(({ mistake }) => mistake.id),
    remarks: remarksOn(click, evidence, examination).join(),
    viewport: hiddenViewport(click, evidence, examination),
    verdict: verdictOn(click, evidence, examination),
    advise: () => tellApart(click, evidence, examination.explanations),
  };
}

describe('a stale projection', () => {
  const CHANGES = [{ fov: 35 }, { aspect: 1.7 }, { zoom: 1.4 }];

  test.each([...CHANGES.map((change) => [change, perspective]), [{ zoom: 1.4 }, orthographic]])(
    'a matrix for %j, set without its inverse, is named',
    (change, newCamera) => {
      const [camera, wanted] = [newCamera(), Object.assign(newCamera(), change)];
      wanted.updateProjectionMatrix();
      camera.projectionMatrix.copy(wanted.projectionMatrix);
      const found = consult(camera, byRaycaster(camera));
      expect(found.departures).toContain('point');
      expect(found.ids).toEqual(['stale-inverse']);
      expect(found.remarks).not.toMatch(/settings/);

      camera.projectionMatrixInverse.copy(camera.projectionMatrix).invert();
      expect(consult(camera, byRaycaster(camera)).departures).toEqual([]);
    },
  );

  test.each(CHANGES)('a ray made from %j, with no update, is named', (change) => {
    const camera = Object.assign(perspective(), change);
    expect(consult(camera, bySettings(camera))).toMatchObject({
      departures: ['direction'],
      ids: ['projection-not-rebuilt'],
    });

    camera.updateProjectionMatrix();
    expect(consult(camera, bySettings(camera)).departures).toEqual([]);
  });

  test.each(CHANGES)('Raycaster still matches the picture after %j with no update', (change) => {
    const camera = Object.assign(perspective(), change);
    expect(consult(camera, byRaycaster(camera))).toMatchObject({
      departures: [],
      remarks: expect.stringMatching(/settings.*updateProjectionMatrix/),
    });
  });

  test('a new near or far plane moves no ray, and gets no remark', () => {
    const camera = Object.assign(perspective(), { near: 2, far: 30 });
    expect(consult(camera, byRaycaster(camera))).toMatchObject({ departures: [], remarks: '' });
  });

  test('the snippet leaves both matrices as it found them', () => {
    const camera = Object.assign(perspective(), { fov: 35 });
    camera.projectionMatrix.elements[8] = 0.2;
    const matrices = () => [
      camera.projectionMatrix.clone(),
      camera.projectionMatrixInverse.clone(),
    ];
    const before = matrices();
    consult(camera, {});
    expect(matrices()).toEqual(before);
  });
});

describe('a viewport', () => {
  const VIEWPORTS = [
    ['the right half', [420, 0, 420, 400]],
    ['the top half', [0, 0, 840, 200]],
    ["an inset with the canvas's aspect", [570, 20, 252, 120]],
  ];

  test.each(VIEWPORTS)('a right pick in %s is asked for it, and then cleared', (_, viewport) => {
    const camera = perspective(viewport[2] / viewport[3]);
    const { ndc, ray, hit } = byRaycaster(camera, ndcIn(viewport));
    for (const pick of [{ ndc, ray, hit }, { ndc }, { ray }, { hit }]) {
      expect(consult(camera, pick).viewport).toBe('likely');
      expect(consult(camera, { ...pick, viewport })).toMatchObject({
        departures: [],
        remarks: '',
        viewport: 'no',
      });
    }
  });

  test('a known mistake keeps its name, and a viewport that is given settles the doubt', () => {
    const { x, y } = ndcIn([0, 0, WIDTH, HEIGHT]);
    const pick = { ndc: { x, y: -y } };
    expect(consult(perspective(), pick)).toMatchObject({ ids: ['no-flip'], viewport: 'possible' });
    expect(consult(perspective(), { ...pick, viewport: [0, 0, WIDTH, HEIGHT] }).viewport).toBe(
      'no',
    );
  });

  test('it is no excuse for NDC outside the picture, or for a later stage', () => {
    const camera = perspective();
    const { ndc, ray } = byRaycaster(camera);
    const turned = new THREE.Ray(ray.origin, camera.getWorldDirection(new THREE.Vector3()));
    const moved = new THREE.Ray(new THREE.Vector3(3, 3, 6), ray.direction);
    for (const pick of [
      { ndc: { x: 1.4, y: 0.2 } },
      { ndc: { x: NaN, y: NaN } },
      { ndc, ray: turned },
      { ray: moved },
    ]) {
      const { departures, viewport } = consult(camera, pick);
      expect(departures).not.toEqual([]);
      expect(viewport).toBe('no');
    }
  });
});

describe('a camera with a parent', () => {
  const NDC = ndcIn([0, 0, WIDTH, HEIGHT]);

  function inRig(position, degrees, camera = perspective()) {
    const rig = new THREE.Group().add(camera);
    rig.position.set(...position);
    rig.rotation.y = THREE.MathUtils.degToRad(degrees);
    rig.updateMatrixWorld();
    return camera;
  }
  const viewRay = ({ projectionMatrixInverse }) =>
    new THREE.Ray(
      new THREE.Vector3(),
      new THREE.Vector3(NDC.x, NDC.y, 0.5).applyMatrix4(projectionMatrixInverse).normalize(),
    );

  test.each([
    ['perspective', perspective()],
    ['orthographic', aimed(new THREE.OrthographicCamera(-4.2, 4.2, 2, -2))],
  ])('Raycaster is right, with no question: %s', (_, lens) => {
    const camera = inRig([3, 0, 1], 30, lens);
    expect(consult(camera, byRaycaster(camera)).verdict).toMatchObject({
      mood: 'right',
      questions: [],
    });
  });

  test('a ray made with camera.matrix is named', () => {
    const camera = inRig([3, 0, 1], 30);
    const ray = viewRay(camera).applyMatrix4(camera.matrix);
    for (const pick of [{ ndc: NDC, ray }, { hit: { point: ray.at(4, new THREE.Vector3()) } }])
      expect(consult(camera, pick)).toMatchObject({
        ids: ['local-matrix'],
        verdict: { mood: 'wrong' },
      });
  });

  test('so is one turned by camera.quaternion, in a rig that turns about the eye', () => {
    const camera = perspective();
    camera.position.set(0, 0, 0);
    const ray = viewRay(inRig([0, 0, 0], 50, camera));
    ray.direction.applyQuaternion(camera.quaternion);
    expect(consult(camera, { ndc: NDC, ray }).ids).toContain('local-matrix');
  });

  test('under a parent that is not turned, turning the parent tells two mistakes apart', () => {
    const camera = inRig([3, 0, 1], 0);
    const found = consult(camera, { ray: viewRay(camera).applyMatrix4(camera.matrix) });
    expect(found.ids).toEqual(['local-eye', 'local-matrix']);
    expect(found.advise().click).toMatchObject({ change: 'parent', groups: 2 });
  });
});

describe("a map's camera, whose projection holds the view", () => {
  function folded(z, scale) {
    const real = perspective();
    real.position.z = z;
    real.lookAt(0, 0, 0);
    real.updateMatrixWorld();
    const camera = new THREE.PerspectiveCamera();
    camera.projectionMatrix.multiplyMatrices(real.projectionMatrix, real.matrixWorldInverse);
    camera.projectionMatrix.multiplyScalar(scale);
    camera.projectionMatrixInverse.copy(camera.projectionMatrix).invert();
    return { real, camera };
  }

  test.each([
    [6, 1],
    [-6, 250],
  ])('from z = %i, the true ray is right and Raycaster is named', (z, scale) => {
    const { real, camera } = folded(z, scale);
    expect(consult(camera, byRaycaster(real))).toMatchObject({
      verdict: { mood: 'right' },
      remarks: '',
    });
    expect(consult(camera, byRaycaster(camera)).ids).toEqual(['view-in-projection']);
  });
});

test('a distance may count from where the ray starts, but from nowhere else', () => {
  const camera = perspective();
  const { ray, hit } = byRaycaster(camera);
  const from = (along) => ({
    ray: ray.clone().recast(0.1),
    hit: { ...hit, distance: hit.distance - along },
  });
  expect(consult(camera, from(0.1)).departures).toEqual([]);
  expect(consult(camera, from(0.2)).departures).toEqual(['distance']);
});

test('an NDC that is a list, and a sprite with no depth, are read', () => {
  const camera = perspective();
  const { ndc, hit } = byRaycaster(camera);
  const object = new THREE.Sprite();
  object.matrixWorld.makeScale(2, 1, 0);
  expect(consult(camera, { ndc: ndc.toArray(), hit: { ...hit, object } }).verdict.mood).toBe(
    'right',
  );
});

test("a camera with the window's aspect is no sign of a viewport", () => {
  const camera = perspective(1300 / 900);
  expect(consult(camera, byRaycaster(camera, ndcIn([0, 0, 1300, 900])))).toMatchObject({
    ids: ['window-for-canvas'],
    verdict: { mood: 'wrong', questions: [] },
  });
});

test('a camera for half the canvas, picked over all of it, is not called right', () => {
  const camera = perspective(WIDTH / 2 / HEIGHT);
  expect(consult(camera, byRaycaster(camera)).verdict).toMatchObject({
    mood: 'neutral',
    questions: [{ field: 'viewport' }],
  });
});
