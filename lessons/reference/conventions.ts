// Every cell follows from the data that the conventions lesson's figure runs on.
import type { Conventions } from '#kit/reference';
import { APIS, type Api } from '#shared/apis.ts';

type Habits = (typeof APIS)[Api];

const each = (cell: (habits: Habits) => string): string[] => Object.values(APIS).map(cell);

export const CONVENTIONS: Conventions = {
  place: 'conventions#port',
  columns: each(({ name }) => (name === APIS.opengl.name ? `${name}, three.js` : name)),
  rows: {
    Axes: each(({ hand }) => `${hand}-handed`),
    Forward: each(({ hand }) => (hand === 'right' ? '$z = -1$' : '$z = +1$')),
    Vectors: each(({ vectors }) => vectors),
    'Object to clip': each(({ vectors }) =>
      vectors === 'columns' ? String.raw`$P\,V M\,p$` : String.raw`$p\,M\,V P$`,
    ),
    'In $C$, the eye is': each(
      ({ vectors }) => `the last ${vectors === 'columns' ? 'column' : 'row'}`,
    ),
    'NDC’s $z$': each(({ nearDepth }) => `$${String(nearDepth)}$ to $1$`),
  },
};
