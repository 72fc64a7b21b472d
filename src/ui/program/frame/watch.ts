// Follows what the program draws and casts, and tells the page whenever that changes.
import * as THREE from 'three';
import { pointerToNdc } from '../../../bridge/pointerToNdc.ts';
import { readCamera } from '../../../bridge/readCamera.ts';
import type { Exports } from '../../../exercise/runtimes/three/play/modules.ts';
import { boxCorners } from '../../../picker/box.ts';
import { invert } from '../../../picker/invert.ts';
import { transformPoint } from '../../../picker/matrix.ts';
import { ndcToViewRay } from '../../../picker/ndcToView.ts';
import { pointAt, type Ray } from '../../../picker/ray.ts';
import { distance, vec3, type Vec2, type Vec3 } from '../../../picker/vector.ts';
import { viewToWorldRay } from '../../../picker/viewToWorld.ts';
import type { Cast, OutsideRequest, Sight, ToFrame } from '../messages.ts';
import { endOf } from '../rayEnd.ts';
import { onEachCast } from './casts.ts';
import { Outside } from './Outside.ts';
import { tellPicture } from './picture.ts';
import { tell } from './tell.ts';

const MOST_CASTS = 24;
const MOST_POINTS = 2000;
const USUAL_DISTANCE = 8;
const EARLIER_CASTS = 4;
const PICTURE_CORNERS = [
  [-1, 1],
  [1, 1],
  [1, -1],
  [-1, -1],
] as const;

function worldRayAt(ndc: Vec2, camera: THREE.Camera): Ray {
  const { projection, worldFromView } = readCamera(camera);
  return viewToWorldRay(ndcToViewRay(ndc, projection), worldFromView);
}

/** Where a ray passes through the picture, as seen far along it. Null if it points behind the camera. */
function ndcOf(worldRay: Ray, camera: THREE.Camera): Vec2 | null {
  const { projection, worldFromView } = readCamera(camera);
  const viewPoint = transformPoint(invert(worldFromView), pointAt(worldRay, USUAL_DISTANCE));
  return viewPoint.z < 0 ? transformPoint(projection, viewPoint) : null;
}

/** A few points that outline the scene. */
function outlineOf(scene: THREE.Scene): Vec3[] {
  const points: Vec3[] = [];
  scene.traverseVisible((object) => {
    if (!(object instanceof THREE.Mesh) || points.length > MOST_POINTS) return;
    const { min, max } = new THREE.Box3().setFromObject(object);
    // Gizmos hold planes that are thousands of units wide.
    if (max.distanceTo(min) < 100) points.push(...boxCorners(min, max));
  });
  return points.length > 0 ? points : boxCorners(vec3(-1, 0, -1), vec3(1, 1, 1));
}

/** Changes these two libraries, so call it before the program runs. Returns what hears the page's requests. */
export function watchProgram(three: Exports, picklab: Exports): (message: ToFrame) => void {
  const outside = new Outside();
  let request: OutsideRequest | null = null;
  let outline: Vec3[] | undefined;
  let pointerEvent: MouseEvent | undefined;
  let drawn: { camera: THREE.Camera; canvas: HTMLCanvasElement } | undefined;
  let fresh: Cast[] = [];
  let freshAim: Pick<Sight, 'ndc' | 'pointer'> = { ndc: null, pointer: null };
  let rays: Pick<Sight, 'casts' | 'earlier' | 'ndc' | 'pointer'> = {
    casts: [],
    earlier: [],
    ndc: null,
    pointer: null,
  };
  let [toldKey, isBusy, wantsPicture] = ['', false, false];

  for (const type of ['pointermove', 'pointerdown', 'pointerup'] as const)
    addEventListener(type, (event) => (pointerEvent = event), true);
  // These may change the scene without a ray being cast.
  for (const type of ['pointerup', 'pointerout', 'keyup'])
    addEventListener(type, () => (toldKey = ''), true);
  const casters = [three.Raycaster, picklab.Picker] as { prototype: { ray: THREE.Ray } }[];
  onEachCast(
    casters.map(({ prototype }) => prototype),
    noteCast,
  );

  /**
   * The first ray is compared with the pointer, since later ones often follow from its hit. That is done at
   * once, because the camera may have moved by the next frame.
   */
  function noteCast(describe: () => Cast): void {
    if (fresh.length === MOST_CASTS) return;
    const cast = describe();
    fresh.push(cast);
    if (drawn && fresh.length === 1) noteAim(cast, drawn.camera, drawn.canvas);
  }

  function noteAim(cast: Cast, camera: THREE.Camera, canvas: HTMLCanvasElement): void {
    const [x, y] = pointerEvent ? pointerToNdc(pointerEvent, canvas).toArray() : [];
    const pointer =
      x === undefined || y === undefined
        ? null
        : { ndc: { x, y }, worldRay: worldRayAt({ x, y }, camera) };
    freshAim = { ndc: ndcOf(cast.worldRay, camera), pointer };
  }

  function afterFrame(scene: THREE.Scene, camera: THREE.Camera, canvas: HTMLCanvasElement): void {
    // A ray may be cast before the first frame has shown us the camera.
    if (!drawn && fresh[0]) noteAim(fresh[0], camera, canvas);
    drawn = { camera, canvas };
    if (wantsPicture) tellPicture(canvas);
    wantsPicture = false;
    // Take in the rays that were cast since the last frame.
    if (fresh.length > 0 && JSON.stringify(fresh) !== JSON.stringify(rays.casts))
      rays = {
        casts: fresh,
        earlier: [...rays.earlier, ...rays.casts].slice(-EARLIER_CASTS),
        ...freshAim,
      };
    fresh = [];

    // Tell the page, if there is news and it has had the last.
    const key = JSON.stringify([
      rays,
      camera.matrixWorld,
      camera.projectionMatrix,
      request,
      scene.children.length,
    ]);
    if (key === toldKey || isBusy) return;
    toldKey = key;
    if (rays.casts.length === 0 || !outline) outline = outlineOf(scene);
    const eye = transformPoint(camera.matrixWorld.elements, vec3(0, 0, 0));
    const reach = Math.max(...outline.map((corner) => distance(corner, eye)));
    const corners = PICTURE_CORNERS.map(([x, y]) =>
      pointAt(worldRayAt({ x, y }, camera), 0.17 * reach),
    );
    const sight = { ...rays, eye, corners, reach };
    const strays = rays.ndc ? [] : rays.casts.map((cast) => endOf(cast, sight));
    if (!request) {
      tell({ kind: 'sight', sight });
      return;
    }
    isBusy = true;
    void outside
      .draw(scene, camera, [...outline, eye, ...corners, ...strays], request)
      .then((view) => {
        isBusy = false;
        tell({ kind: 'sight', sight, view }, [view.image]);
      });
  }

  three.WebGLRenderer = class extends THREE.WebGLRenderer {
    constructor(parameters?: THREE.WebGLRendererParameters) {
      super(parameters);
      const render = this.render.bind(this);
      this.render = (scene, camera) => {
        render(scene, camera);
        if (scene instanceof THREE.Scene && !this.getRenderTarget())
          afterFrame(scene as THREE.Scene, camera, this.domElement);
      };
    }
  };
  return (message) => {
    if ('outside' in message) request = message.outside;
    wantsPicture ||= 'wantsPicture' in message;
  };
}
