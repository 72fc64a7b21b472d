import { furniture, renderer } from './scene.js';

const cursorOver = (element) =>
  element.style.cursor || (element.parentElement ? cursorOver(element.parentElement) : '');

export function observe() {
  const glowing = furniture.children.filter(
    ({ material }) => material.emissive?.getHex() && material.emissiveIntensity > 0,
  );
  return {
    Glowing: glowing.map(({ name }) => name).join(', ') || 'nothing',
    Cursor: cursorOver(renderer.domElement) === 'pointer' ? 'a hand' : 'an arrow',
  };
}
