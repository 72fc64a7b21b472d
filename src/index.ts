export { Picker } from './bridge/Picker.ts';
export { pointerToNdc } from './bridge/pointerToNdc.ts';
