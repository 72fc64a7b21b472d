import { scene } from './scene.js';

const tiles = scene.getObjectByName('tiles');
const first = [...(tiles?.instanceColor.array ?? [])];
let drawn = { version: tiles?.instanceColor.version, colours: first };

export function observe() {
  if (!tiles) return { 'Painted tiles': 'there are no tiles' };
  if (tiles.material.color.getHex() !== 0xffffff) return { 'Painted tiles': 'all of them' };
  // The GPU gets the colours again only when their version has changed.
  const { version, array } = tiles.instanceColor;
  if (version !== drawn.version) drawn = { version, colours: [...array] };
  const ids = drawn.colours.flatMap((value, i) => (value === first[i] ? [] : Math.floor(i / 3)));
  return { 'Painted tiles': [...new Set(ids)].join(', ') || 'none' };
}
