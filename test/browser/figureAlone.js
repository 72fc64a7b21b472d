export { default as figure } from '../../lessons/1-pointer-to-ray/3-screen-to-ndc/figure.ts';
export { mountFigure } from '../../src/figure/live/mountFigure.ts';
