export { default } from '../../../3-triangles/exercises/1-ray-triangle/step.ts';
