export { Picker } from './bridge/Picker.ts';
export { pointerToNdc } from './bridge/pointerToNdc.ts';
export type { PrepareOptions } from './bridge/preparing/prepare.ts';
export type { Snap } from './bridge/snap.ts';
