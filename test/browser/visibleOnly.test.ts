// The oracle is the picture: each object has a flat colour, and every pixel is picked.
import { expect, test } from 'vitest';
import { withLibrary } from './library.ts';
import { useSite } from './support.ts';

const open = useSite();

/** Runs in the page. For each scene: the pixels where we, and Raycaster, name another object than is drawn. */
function judgeScenes() {
  const { THREE, Picker } = window;
  const SIDE = 64;
  const renderer = new THREE.WebGLRenderer();
  // Points take their size from the canvas, even in a render target.
  renderer.setSize(SIDE, SIDE);
  renderer.localClippingEnabled = true;
  const target = new THREE.WebGLRenderTarget(SIDE, SIDE);

  let colours = 0;
  const paint = (Kind = THREE.MeshBasicMaterial) =>
    new Kind({ color: new THREE.Color((8 * ++colours) / 255, 0, 0) });
  const at = (object, x, y, z) => (object.position.set(x, y, z), object);
  const card = (x, y, z, side = 3) =>
    at(new THREE.Mesh(new THREE.PlaneGeometry(side, side, 3, 3), paint()), x, y, z).rotateZ(0.3);
  const cut = (x, y, constant) =>
    new THREE.Plane(new THREE.Vector3(x, y, 0.1).normalize(), constant);
  const moved = (x, scaleX = 1) =>
    new THREE.Matrix4()
      .makeRotationY(0.5)
      .scale(new THREE.Vector3(scaleX, 1, 1))
      .setPosition(x, 0.13, 0);

  // Each may return a change to make after Raycaster and the trees have seen the scene.
  const SCENES = {
    'hidden objects, parents and materials'(scene) {
      const cards = [-3, -1, 1, 3].map((x) => card(x, 0, 1, 1.7));
      cards[0].visible =
        cards[1].material.visible =
        cards[2].material.colorWrite =
        cards[2].material.depthWrite =
          false;
      scene.add(...cards, Object.assign(new THREE.Group(), { visible: false }).add(cards[3]));
    },
    'the near and far planes'(scene, camera) {
      Object.assign(camera, { near: 3, far: 6.5 });
      scene.add(card(0, 0, 0, 7).rotateX(1));
    },
    'an orthographic camera that draws behind itself'(scene) {
      scene.add(card(1, 0, 8), card(-1, 0, 16));
      scene.userData.camera = new THREE.OrthographicCamera(-4, 4, 4, -4, -10, 20);
    },
    'a camera whose y points down'(scene) {
      scene.add(card(2, 0, 1), card(-2, 0, 1));
      scene.children[2].material.side = THREE.BackSide;
      scene.userData.camera = new THREE.OrthographicCamera(-4, 4, -4, 4, 1, 20);
    },
    'polygon offsets'(scene) {
      const cards = [card(-1.5, 0, -1.2), card(1.5, 0, -1.2)];
      [-4, 4].forEach((offset, i) =>
        cards[i].material.setValues({ polygonOffset: true, polygonOffsetUnits: 100 * offset }),
      );
      scene.add(...cards);
    },
    'an alpha map in sRGB'(scene) {
      const alphaMap = new THREE.DataTexture(Uint8Array.of(0, 160, 0, 255, 0, 255, 0, 255), 2, 1);
      Object.assign(alphaMap, { colorSpace: THREE.SRGBColorSpace, needsUpdate: true });
      scene.add(card(0, 0, 1)).children[1].material.setValues({ alphaMap, alphaTest: 0.5 });
    },
    layers(scene, camera) {
      scene.add(card(1, 0, 1), card(-1, 0, 0));
      camera.layers.set(1);
      scene.children.at(-1).layers.set(1);
    },
    'clipping planes'(scene) {
      scene.add(card(-2, 0, 0), card(2, 0, 0));
      scene.children[1].material.clippingPlanes = [cut(1, 0, 2.1), cut(0, 1, 0.1)];
      Object.assign(scene.children[2].material, {
        clippingPlanes: [cut(1, 0, -2.1), cut(0, 1, 0.1)],
        clipIntersection: true,
      });
      renderer.clippingPlanes = [cut(0.2, -1, 1.1)];
    },
    'levels of detail, under zoom'(scene, camera) {
      camera.zoom = 1.5;
      scene.add(
        new THREE.LOD()
          .addLevel(new THREE.Group().add(card(0, 0, 0)), 0)
          .addLevel(card(0, 0, 1), 4),
      );
    },
    'a scaled camera, and a sprite'(scene, camera) {
      camera.scale.set(2, 1, 1.5);
      const sprite = at(new THREE.Sprite(paint(THREE.SpriteMaterial)), -2, 1, 0);
      sprite.material.rotation = 0.4;
      sprite.scale.set(1.5, 2, 1);
      scene.add(card(2, 0, 0), sprite);
    },
    'a sheared parent'(scene) {
      const box = new THREE.Mesh(new THREE.BoxGeometry(2, 2, 0.2), paint()).rotateZ(Math.PI / 4);
      scene.add(box).scale.set(3.4, 2, 1);
    },
    'moved and mirrored instances'(scene) {
      const mesh = new THREE.InstancedMesh(new THREE.PlaneGeometry(2, 3, 4, 4), paint(), 2);
      scene.add(mesh);
      return () => {
        mesh.setMatrixAt(0, moved(3));
        mesh.setMatrixAt(1, moved(-1, -1));
        mesh.instanceMatrix.needsUpdate = true;
      };
    },
    'drawn on top, or underneath'(scene) {
      const cards = [card(-2, 0, -3), card(2, 0, 1), card(0, 2, -4), card(0, -2, 2, 1.5)];
      [1, -1, -1, -1].forEach((order, i) => (cards[i].renderOrder = order));
      for (const { material } of cards.slice(0, 3)) material.depthTest = false;
      cards[2].material.transparent = true;
      cards[3].material.depthWrite = false;
      scene.add(...cards);
    },
    'holes in a canvas and in data, and no opacity'(scene) {
      const canvas = Object.assign(document.createElement('canvas'), { width: 4, height: 4 });
      Object.assign(canvas.getContext('2d'), { fillStyle: 'white' }).fillRect(0, 0, 3, 2);
      const data = new THREE.DataTexture(Uint8Array.of(0, 0, 0, 0, 0, 255, 0, 0), 2, 1);
      Object.assign(data, {
        wrapS: THREE.MirroredRepeatWrapping,
        magFilter: THREE.LinearFilter,
        needsUpdate: true,
      });
      data.repeat.x = 2;
      const cards = [card(-2, 0, 1), card(2, 0, 1), card(0, 0, 2)];
      const map = Object.assign(new THREE.CanvasTexture(canvas), {
        magFilter: THREE.NearestFilter,
      });
      cards[0].material.setValues({ map, alphaTest: 0.5 });
      cards[1].material.setValues({ alphaMap: data, alphaTest: 0.3 });
      cards[2].material.setValues({ transparent: true, opacity: 0 });
      scene.add(...cards);
    },
    'points of both kinds, and a grid'(scene) {
      const places = [
        [-3, 2, 0],
        [2.2, -1, 2],
        [1.5, -0.6, 2.6],
      ].map((place) => new THREE.Vector3(...place));
      for (const [size, sizeAttenuation] of [
        [9, false],
        [0.9, true],
      ]) {
        const material = Object.assign(paint(THREE.PointsMaterial), { size, sizeAttenuation });
        scene.add(
          new THREE.Points(new THREE.BufferGeometry().setFromPoints(places), material).rotateZ(
            size,
          ),
        );
      }
      scene.add(
        at(
          new THREE.LineSegments(
            new THREE.GridHelper(6, 3).geometry,
            paint(THREE.LineBasicMaterial),
          ),
          0,
          -1,
          0,
        ),
      );
    },
    "a map layer's camera"(scene, camera) {
      scene.add(card(1, 0, 1));
      scene.userData.fold = () => {
        camera.rotateY(0.3).updateMatrixWorld();
        camera.projectionMatrix.multiply(camera.matrixWorldInverse);
        camera.position.setScalar(0);
        camera.quaternion.identity();
      };
    },
    'a moved bone'(scene) {
      const geometry = new THREE.PlaneGeometry(2, 2);
      geometry.setAttribute('skinIndex', new THREE.Uint16BufferAttribute(Array(16).fill(0), 4));
      geometry.setAttribute(
        'skinWeight',
        new THREE.Float32BufferAttribute(Array(4).fill([1, 0, 0, 0]).flat(), 4),
      );
      const mesh = new THREE.SkinnedMesh(geometry, paint()).add(new THREE.Bone());
      mesh.bind(new THREE.Skeleton(mesh.children));
      scene.add(mesh);
      return () => mesh.children[0].translateX(3).rotateZ(0.3);
    },
  };

  return Object.entries(SCENES).map(([name, build]) => {
    [colours, renderer.clippingPlanes] = [0, []];
    const scene = new THREE.Scene().add(card(0, 0, -1.2, 6));
    const usual = new THREE.PerspectiveCamera(90, 1, 1, 100);
    const change = build(scene, usual);
    const camera = at(scene.userData.camera ?? usual, 0.03, 0.02, 5);
    camera.updateProjectionMatrix();
    scene.userData.fold?.();
    const update = () => [scene, camera].forEach((object) => object.updateMatrixWorld(true));
    const casters = [
      Object.assign(new Picker(), {
        visibleOnly: true,
        firstHitOnly: true,
        clippingPlanes: renderer.clippingPlanes,
        viewport: { width: SIDE, height: SIDE },
        tolerance: 0,
      }),
      new THREE.Raycaster(),
    ];
    const pick = (caster, x, y) => {
      caster.setFromCamera(
        new THREE.Vector2((2 * x + 1) / SIDE - 1, (2 * y + 1) / SIDE - 1),
        camera,
      );
      return Math.round(255 * (caster.intersectObject(scene)[0]?.object.material.color.r ?? 0));
    };
    update();
    casters[0].prepare(scene);
    pick(casters[1], 32, 32);
    change?.();
    update();

    // Picked before it is drawn, so that nothing rests on flags that the renderer sets.
    const picked = casters.map((caster) =>
      Array.from({ length: SIDE * SIDE }, (_, i) => pick(caster, i % SIDE, Math.floor(i / SIDE))),
    );
    scene.traverse((object) => (object.frustumCulled = false));
    renderer.setRenderTarget(target);
    renderer.render(scene, camera);
    const pixels = new Uint8Array(4 * SIDE * SIDE);
    renderer.readRenderTargetPixels(target, 0, 0, SIDE, SIDE, pixels);

    // The GPU snaps vertices to a grid, so a pixel on an outline may go either way.
    const drawn = (i) => pixels[4 * i];
    const isInterior = (i) => [-1, 1, -SIDE, SIDE].every((step) => drawn(i + step) === drawn(i));
    const [ours, theirs] = picked.map(
      (colours) => colours.filter((colour, i) => isInterior(i) && colour !== drawn(i)).length,
    );
    return { name, ours, theirs, colours: new Set(picked[0]).size };
  });
}

test('visibleOnly names the object that is drawn at each pixel, where Raycaster does not', async () => {
  const script = `<script type="module">
    import * as THREE from 'three';
    import { Picker } from '/lib/index.js';
    Object.assign(window, { THREE, Picker });
  </script>`;
  const page = await open('canvas', { before: withLibrary(script) });
  const results = await page.evaluate(judgeScenes);
  expect(results).toHaveLength(17);
  for (const { name, ours, theirs, colours } of results) {
    expect(ours, name).toBe(0);
    expect(colours, name).toBeGreaterThan(1);
    // Its bounding sphere loses only the tips of a sheared box, and those are all outline.
    if (name !== 'a sheared parent') expect(theirs, name).toBeGreaterThan(10);
  }
});
