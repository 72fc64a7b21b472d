import { scene, shapes } from './scene.js';

const ALL = [...shapes];
const lookOf = (shape) =>
  shape.visible && shape.parent === scene ? [shape.material].flat()[0].color?.getHex?.() : 'gone';
const namesOf = (some) => some.map(({ name }) => name).join(', ') || 'none';
const placeOf = ({ position, scale }) => [...position, ...scale].join();
const FIRST = new Map(ALL.map((shape) => [shape, { look: lookOf(shape), place: placeOf(shape) }]));

export function observe() {
  const isChanged = (shape) =>
    ![0xff0000, FIRST.get(shape).look].includes(lookOf(shape)) ||
    placeOf(shape) !== FIRST.get(shape).place;
  return {
    'Red shapes': namesOf(ALL.filter((shape) => lookOf(shape) === 0xff0000)),
    'Shapes whose color is no longer a THREE.Color': namesOf(
      ALL.filter((shape) => lookOf(shape) === undefined),
    ),
    'Shapes changed in another way': namesOf(ALL.filter(isChanged)),
  };
}
