// What a figure with terrain is made from, besides the kit. Other lessons do not load it.
export * from './Landscape.ts';
export * from './scenes.ts';
export * from './shapes.ts';
export * from './Texels.ts';
export * from './wire.ts';
