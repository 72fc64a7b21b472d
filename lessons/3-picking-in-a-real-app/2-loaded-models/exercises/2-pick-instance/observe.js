import { scene } from './scene.js';

const tiles = scene.getObjectByName('tiles');
const attribute = tiles?.instanceColor;
const first = [...(attribute?.array ?? [])];
let drawn = { version: attribute?.version, colours: first };

// A renderer forgets these ranges once it has sent them, so we note them as they are added.
let ranges = [];
if (attribute)
  attribute.addUpdateRange = (start, count) => {
    attribute.updateRanges.push({ start, count });
    ranges.push({ start, count });
  };
const isSent = (i) =>
  ranges.length === 0 || ranges.some(({ start, count }) => i >= start && i < start + count);

export function observe() {
  if (!tiles) return { 'Painted tiles': 'there are no tiles' };
  if (tiles.material.color.getHex() !== 0xffffff) return { 'Painted tiles': 'all of them' };
  // The GPU gets the colours again only when their version has changed.
  const { version, array } = tiles.instanceColor;
  if (version !== drawn.version) {
    drawn = { version, colours: drawn.colours.map((old, i) => (isSent(i) ? array[i] : old)) };
    ranges = [];
  }
  if (array.some((value, i) => value !== drawn.colours[i]))
    return { 'Painted tiles': 'a new colour is in the list, but the GPU has not been sent it' };
  const ids = drawn.colours.flatMap((value, i) => (value === first[i] ? [] : Math.floor(i / 3)));
  return { 'Painted tiles': [...new Set(ids)].join(', ') || 'none' };
}
