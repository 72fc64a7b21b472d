let selected = null;

export function select(cube) {
  selected?.material.color.set('white');
  selected = cube;
  selected?.material.color.set('orange');
}
