import type { Crossing, Spaces } from '#kit/reference';

export const SPACE_FACTS: Spaces = {
  screen: {
    name: 'Screen',
    origin: 'Canvas’s top left',
    axes: '$x$ right, $y$ down',
    units: 'CSS pixels',
  },
  ndc: {
    name: 'NDC',
    origin: 'Picture’s centre',
    axes: '$x$ right, $y$ up, $z$ away',
    units: '$-1$ to $1$ is in sight',
  },
  clip: {
    name: 'Clip',
    origin: 'As in NDC',
    axes: 'As in NDC, and $w$ is the depth',
    units: '$-w$ to $w$ is in sight',
  },
  view: {
    name: 'View',
    origin: 'The eye',
    axes: '$x$ right, $y$ up, $z$ back',
    units: 'World units',
  },
  world: {
    name: 'World',
    origin: 'One for all models',
    axes: 'Right-handed, $y$ up',
    units: 'World units',
  },
  object: {
    name: 'Object',
    origin: 'Model’s own',
    axes: 'Turn with the model',
    units: 'Model’s own',
  },
};

/** From screen space onwards. */
export const CROSSINGS: readonly Crossing[] = [
  { picking: 'scale, flip', drawing: 'viewport' },
  { picking: 'w = 1', drawing: '÷ w' },
  { picking: 'P⁻¹, ÷ w', drawing: 'P' },
  { picking: 'C = V⁻¹', drawing: 'V' },
  { picking: 'M⁻¹', drawing: 'M' },
];
