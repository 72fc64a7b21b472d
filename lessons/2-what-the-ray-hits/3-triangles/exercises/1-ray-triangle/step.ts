export { default } from '#shared/triangleStep.ts';
