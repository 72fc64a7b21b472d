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
  else if (array.some((value, i) => value !== drawn.colours[i]))
    return { 'Painted tiles': 'a new colour is in the list, but the GPU has not been sent it' };
  const ids = drawn.colours.flatMap((value, i) => (value === first[i] ? [] : Math.floor(i / 3)));
  return { 'Painted tiles': [...new Set(ids)].join(', ') || 'none' };
}
