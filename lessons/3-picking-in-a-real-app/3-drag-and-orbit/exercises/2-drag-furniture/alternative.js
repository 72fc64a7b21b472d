// Keeps the grabbed point, and moves the piece by as much as that point moves.
import { Picker, pointerToNdc } from 'picklab';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';
import * as room from './scene.js';

await room.addModels();
const canvas = room.renderer.domElement;
const controls = new OrbitControls(room.camera, canvas);
controls.target.y = 0.4;
const picker = new Picker();
const aim = (event) => picker.setFromCamera(pointerToNdc(event, canvas), room.camera);

canvas.addEventListener('pointerdown', (down) => {
  aim(down);
  const [hit] = picker.intersectObject(room.furniture);
  if (!hit) return;
  const piece = room.furniture.children.find((each) => each.getObjectById(hit.object.id));
  const held = new AbortController();
  const start = piece.position.clone().sub(room.furniture.worldToLocal(hit.point.clone()));
  controls.enableRotate = false;
  const follow = (event) => {
    aim(event);
    const { origin, direction } = picker.ray;
    const t = (hit.point.y - origin.y) / direction.y;
    if (t > 0)
      piece.position.addVectors(
        start,
        room.furniture.worldToLocal(picker.ray.at(t, origin.clone())),
      );
  };
  const drop = () => {
    held.abort();
    controls.enableRotate = true;
  };
  addEventListener('pointermove', follow, held);
  for (const type of ['pointerup', 'pointercancel']) addEventListener(type, drop, held);
});
