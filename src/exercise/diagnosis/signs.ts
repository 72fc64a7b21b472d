// Names a mistake from its fingerprints, where it does not explain every result. It counts as there if the
// student is almost never right where it is wrong, and has its exact numbers in several cases.
import { NUMBER } from '../answers.ts';
import type { Trial } from '../runtimes/runtime.ts';
import { isRecord, isTrivial, type Named, type Suspect } from './evidence.ts';

const LEAST_CASES = 3;
const MOST_RIGHT_SHARE = 0.1;
/** A few matches among many wrong places may be chance, where the numbers are small and whole. */
const LEAST_MATCHED_SHARE = 0.2;

interface Signs {
  readonly suspect: Suspect;
  /** The places, as a case and a field, where the student has its wrong number. */
  readonly matched: ReadonlySet<string>;
  /** Their share of all the places where it is wrong. */
  readonly share: number;
  readonly isThere: boolean;
}

/** The numbers of a record, by their paths. A list counts as a whole, since its items may move. */
function numbersOf(value: unknown, path = ''): [string, number][] {
  if (typeof value === 'number') return [[path, value]];
  if (!isRecord(value) || Array.isArray(value)) return [];
  return Object.entries(value).flatMap(([key, field]) => numbersOf(field, `${path}.${key}`));
}

function signsOf(trials: readonly Trial[], suspect: Suspect): Signs {
  const matched = new Set<string>();
  const telling = new Map<number, string>();
  let [wrongPlaces, rightPlaces] = [0, 0];
  trials.forEach(({ got, expected, isRight }, i) => {
    const result = suspect.results[i];
    if (!suspect.isWrong[i]) return;
    const [theirs, right] = [new Map(numbersOf(got)), new Map(numbersOf(expected))];
    const differing = numbersOf(result).filter(
      ([path, value]) => !NUMBER.same(value, right.get(path) ?? NaN),
    );
    const isWhole = suspect.explains[i];

    for (const [path, value] of differing.length > 0 ? differing : [['', result] as const]) {
      const own = theirs.get(path) ?? NaN;
      wrongPlaces++;
      if (isRight || (right.has(path) && NUMBER.same(own, right.get(path) ?? NaN))) rightPlaces++;
      else if (isWhole || (typeof value === 'number' && NUMBER.same(own, value))) {
        matched.add(`${String(i)} ${path}`);
        if (!isTrivial(value)) telling.set(i, JSON.stringify(value));
      }
    }
  });
  const isThere =
    new Set(telling.values()).size >= LEAST_CASES &&
    rightPlaces <= MOST_RIGHT_SHARE * wrongPlaces &&
    matched.size >= LEAST_MATCHED_SHARE * wrongPlaces;
  return { suspect, matched, share: matched.size / wrongPlaces, isThere };
}

/** The likeliest first. */
export function mistakesBySigns(trials: readonly Trial[], suspects: readonly Suspect[]): Named[] {
  const all = suspects.map((suspect) => signsOf(trials, suspect));
  // The same numbers cannot be evidence of two mistakes. They go to the one that explains more of them,
  // or else to the one that leaves less unexplained, or to neither.
  const isOutdone = (signs: Signs): boolean =>
    all.some(
      (rival) =>
        rival.suspect.mistake !== signs.suspect.mistake &&
        (rival.matched.size - signs.matched.size || rival.share - signs.share) >= 0 &&
        [...signs.matched].filter((place) => rival.matched.has(place)).length >
          signs.matched.size / 2,
    );
  const standing = all
    .filter((signs) => signs.isThere && !isOutdone(signs))
    .sort((first, second) => second.matched.size - first.matched.size);
  return [...new Set(standing.map(({ suspect }) => suspect.mistake))].map((mistake) => ({
    mistake,
    isSure: false,
  }));
}
