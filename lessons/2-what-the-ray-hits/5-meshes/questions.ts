import { defineQuestion, written } from '#kit/exercise';

interface Found {
  readonly face: number;
  readonly t: number;
}

const nearestFirst = (found: Found[]): Found[] =>
  found.toSorted((first, second) => first.t - second.t);
const ahead = (found: Found[]): Found[] => found.filter(({ t }) => t >= 0);
const twoFaces = (found: Found[]): number[] => found.slice(0, 2).map(({ face }) => face);

export default [
  defineQuestion({
    id: 'nearest-two',
    asks: 'The two face numbers, in order',
    draw(random): Found[] {
      const behind = random.between(0, 4, 1);
      // Each has its own tenths, so no two tie.
      return [0, 1, 2, 3, 4].map((i) => ({
        face: 20 * i + random.between(1, 19, 1),
        t: (i === behind ? -1 : 1) * (random.between(1, 8, 1) + i / 10),
      }));
    },
    prompt: (found) =>
      `A ray's line passes through five triangles: ${found.map(({ face, t }) => `face ${written(face)} at t = ${written(t)}`).join('; ')}. Which faces does a picker return, if it is asked for at most two hits?`,
    answer: (found) => twoFaces(nearestFirst(ahead(found))),
    working: (found) =>
      `A negative t is no hit. Sorted, the others are at ${nearestFirst(ahead(found))
        .map(({ t }) => written(t))
        .join(', ')}. Keep the first two.`,
    mistakes: [
      {
        id: 'negative-t',
        why: 'One of those is behind the origin, and is no hit.',
        answer: (found) => twoFaces(nearestFirst(found)),
      },
      {
        id: 'first-for-nearest',
        why: 'Those are the first two in the list. The order of the list says nothing about distance.',
        answer: (found) => twoFaces(ahead(found)),
      },
      {
        id: 'cap-before-sort',
        why: 'You cut the list to two, and then sorted. Sort first.',
        answer: (found) => twoFaces(nearestFirst(ahead(found).slice(0, 2))),
      },
    ],
  }),
];
