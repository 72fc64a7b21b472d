import { camera, selected } from './scene.js';

const FIRST_EYE = camera.position.clone();

export const observe = () => ({
  Selected: selected?.name ?? 'nothing',
  Camera: camera.position.distanceTo(FIRST_EYE) > 0.3 ? 'has turned' : 'has not moved',
});
