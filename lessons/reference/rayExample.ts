// The running example, taken from the pointer to object space by the real picker.
import { buildCamera, readCamera, RUNNING_PICK } from '#kit/figure';
import {
  clientToCanvas,
  entry,
  invert,
  ndcToViewDirection,
  normalToWorld,
  tracePick,
  transformPoint,
  vec3,
  worldToObjectRay,
  type CanvasLayout,
  type Mat4,
  type Vec2,
  type Vec3,
} from '#picker';

const { size, eye, fov } = RUNNING_PICK;
const camera = readCamera(buildCamera(RUNNING_PICK));

const corner: Vec2 = { x: 40, y: 70 };
const client: Vec2 = { x: 345, y: 125 };
const layout: CanvasLayout = {
  left: corner.x,
  top: corner.y,
  inset: { x: 10, y: 10 },
  scale: { x: 0.5, y: 0.5 },
};
const trace = tracePick(clientToCanvas(client, layout), size, camera, []);

const unprojectAt = (z: number): Vec3 =>
  transformPoint(invert(camera.projection), { ...trace.ndc, z });

const [stretch, move] = [2, vec3(4, 1, 0)];
const worldFromObject: Mat4 = [
  [stretch, 0, 0, 0],
  [0, 1, 0, 0],
  [0, 0, 1, 0],
  [move.x, move.y, move.z, 1],
].flat();
const objectNormal = vec3(1, 1, 0);

export const RAY_EXAMPLE = {
  ...trace,
  size,
  eye,
  fov,
  client,
  corner,
  layout,
  focal: { x: entry(camera.projection, 0, 0), y: entry(camera.projection, 1, 1) },
  shortcut: ndcToViewDirection(trace.ndc, camera.projection),
  nearer: unprojectAt(0.25),
  farther: unprojectAt(0.75),
  stretch,
  move,
  objectRay: worldToObjectRay(trace.worldRay, worldFromObject),
  objectNormal,
  worldNormal: normalToWorld(objectNormal, worldFromObject),
};
