// Names the known mistakes in a wrong answer. A wrong name is worse than none, so wherever two explanations fit
// equally well, neither is given.
import { isSame } from '../answers.ts';
import type { Exercise, Mistake } from '../exercise.ts';
import { resultOf } from '../ourResults.ts';
import type { Trial } from '../runtimes/runtime.ts';
import { runtimeOf } from '../runtimes/runtimeOf.ts';
import type { Finding, Verdict } from '../verdict.ts';
import { fittingTogether } from './composed.ts';
import { agreedOn, isTrivial, pairsAmong, suspectsAmong, waysIn, type Named } from './evidence.ts';
import { mistakesByMerging } from './merged.ts';
import { mistakesBySigns } from './signs.ts';

const LEAST_RESULTS = 3;

type Test<Item> = (item: Item) => Promise<boolean>;

async function every<Item>(items: readonly Item[], test: Test<Item>): Promise<boolean> {
  for (const item of items) if (!(await test(item))) return false;
  return true;
}

async function some<Item>(items: readonly Item[], test: Test<Item>): Promise<boolean> {
  return !(await every(items, async (item) => !(await test(item))));
}

/** The likeliest first. */
export async function nameMistakes(
  exercise: Exercise,
  trials: readonly Trial[],
  failing: Trial,
): Promise<Named[]> {
  const gives = async (version: unknown, { situation }: Trial, value: unknown): Promise<boolean> =>
    isSame(exercise, value, await resultOf(exercise, version, situation));
  const fitting = async (fits: Test<unknown>): Promise<Mistake[]> => {
    const found: Mistake[] = [];
    for (const known of exercise.mistakes)
      if (known.recognise?.(trials) ?? (await some(known.versions, fits))) found.push(known);
    return found;
  };

  // Look for a mistake that explains every case.
  const givesAll: Test<unknown> = async (version) =>
    (await gives(version, failing, failing.got)) &&
    every(trials, (trial) => gives(version, trial, trial.got));
  const [only, rival] = await fitting(givesAll);
  if (rival) return [];

  // A program does several things, and its cases try them one at a time. So a mistake may explain the failing
  // case alone, if the student is wrong wherever it is. Doing nothing there is no evidence.
  const { idleVersion } = runtimeOf(exercise);
  if (idleVersion !== undefined) {
    if (only) return [{ mistake: only, isSure: true }];
    if (await gives(idleVersion, failing, failing.got)) return [];
    const right = trials.filter(({ isRight }) => isRight);
    const [likely, another] = await fitting(
      async (version) =>
        (await gives(version, failing, failing.got)) &&
        every(right, (trial) => gives(version, trial, trial.got)),
    );
    return likely && !another ? [{ mistake: likely, isSure: false }] : [];
  }

  // A mistake's first version is its plainest. A later one may be an earlier one, with a second mistake.
  const ways = waysIn(exercise);
  if (only) {
    const plainer: unknown[] = [];
    for (const version of only.versions) {
      if (await givesAll(version)) break;
      plainer.push(version);
    }
    const candidates = pairsAmong(ways).filter((pair) =>
      pair.some(({ version }) => plainer.includes(version)),
    );
    // A partner that is wrong where the student is right would only undo the other.
    const pairs = (await fittingTogether(candidates, exercise, trials)).filter((pair) =>
      pair.every(
        ({ mistake, isWrong }) =>
          mistake === only || trials.every(({ isRight }, i) => !(isRight && isWrong[i])),
      ),
    );
    return [
      { mistake: only, isSure: true },
      ...agreedOn(pairs, true).filter(({ mistake }) => mistake !== only),
    ];
  }

  // One answer for every case, or hardly anything but misses, is what almost any error could give.
  const results = trials.flatMap(({ got }) => (isTrivial(got) ? [] : JSON.stringify(got)));
  if (new Set(results).size < LEAST_RESULTS) return [];

  // Try the surest evidence first.
  const pairs = await fittingTogether(pairsAmong(ways), exercise, trials);
  if (pairs.length > 0) return agreedOn(pairs, true);
  const suspects = await suspectsAmong(ways, exercise, trials);
  const merged = mistakesByMerging(exercise, trials, suspects);
  return merged.length > 0 ? merged : mistakesBySigns(trials, suspects);
}

function withPraise({ praise, why }: Mistake): string {
  const joined = why.replace(/^[A-Z](?![A-Z])/, (letter) => letter.toLowerCase());
  return praise ? `${praise} But ${joined}` : why;
}

export function withNames(
  verdict: Omit<Verdict, 'logs'>,
  named: readonly Named[],
): Omit<Verdict, 'logs'> {
  const [first, ...also] = named.map(({ mistake, isSure }): Finding => ({
    heading: isSure ? mistake.name : `Probably: ${mistake.name}`,
    message: isSure && named.length === 1 ? withPraise(mistake) : mistake.why,
  }));
  const mistakes = named.map(({ mistake }) => mistake.id);
  const isGuess = named.every(({ isSure }) => !isSure);
  return first
    ? {
        ...verdict,
        ...first,
        kind: 'mistake',
        also,
        mistake: mistakes[0] ?? null,
        mistakes,
        isGuess,
      }
    : verdict;
}
