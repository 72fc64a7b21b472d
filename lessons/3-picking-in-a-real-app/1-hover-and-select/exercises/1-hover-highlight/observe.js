import { furniture, renderer } from './scene.js';

export function observe() {
  const glowing = furniture.children.filter(
    ({ material }) => material.emissive?.getHex?.() && material.emissiveIntensity > 0,
  );
  return {
    Glowing: glowing.map(({ name }) => name).join(', ') || 'nothing',
    Cursor: getComputedStyle(renderer.domElement).cursor === 'pointer' ? 'a hand' : 'an arrow',
  };
}
