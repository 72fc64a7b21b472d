import { selected } from './scene.js';

export const observe = () => ({ Selected: selected ? selected.name || selected.type : 'nothing' });
