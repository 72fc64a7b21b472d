// What a lesson's figure is made from.
export * from './model/blend.ts';
export * from './model/controls.ts';
export * from './model/figure.ts';
export * from './model/format.ts';
export * from './model/frame.ts';
export * from './model/marks.ts';
export * from './model/tones.ts';
export { compare } from './model/values.ts';
export * from './scenes/models.ts';
export * from './scenes/stillLife.ts';
export * from './scenes/wall.ts';
export * from './shapes/axes.ts';
export * from './shapes/flat.ts';
export * from './shapes/frustum.ts';
export * from './shapes/handles.ts';
export * from './shapes/pick.ts';
export * from './shapes/screen.ts';
export * from './shapes/secondTrace.ts';
