export { default } from '../1-ray-triangle/step.ts';
