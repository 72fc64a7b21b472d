// What to tell a student whose program fails: what the hand did, and how the scene differs.
import { UNNAMED, verdictOfFault, type FailingCase, type Verdict } from '../../verdict.ts';
import type { Findings, Trial } from '../runtime.ts';
import { inWords, type Facts, type Visit } from './gestures.ts';
import { areSameFacts, isSameFact, type ProgramExercise, type ProgramRules } from './rules.ts';

export function report(
  _: ProgramExercise,
  { trials, failing }: Findings<ProgramRules>,
): Omit<Verdict, 'logs'> {
  if (failing.fault) {
    // The sandbox notes which gesture was being played, unless the program had not yet started.
    const [gesture] = failing.note ?? [];
    const failingCase =
      typeof gesture === 'number'
        ? caseUpTo(failing.situation, gesture + 1, 'No error', null)
        : null;
    return { ...verdictOfFault(failing.fault), failingCase };
  }

  const shared = { line: null, failingCase: firstDifference(failing) };
  const right = trials.filter(({ isRight }) => isRight).length;
  const looks = trials.flatMap(({ got }) => got).map((facts) => JSON.stringify(facts));
  const message =
    new Set(looks).size === 1
      ? 'Whatever the hand does, the scene stays the same. To see how far your code gets, print its values with `console.log`.'
      : `Your program behaves rightly in ${String(right)} of ${String(trials.length)} cases. This is the simplest one that fails.`;
  return { kind: 'wrong', heading: 'Not right yet', message, ...UNNAMED, ...shared };
}

function firstDifference({ situation, ...trial }: Trial<Visit>): FailingCase {
  const [expected, got] = [
    trial.expected as Facts[],
    Array.isArray(trial.got) ? (trial.got as (Facts | undefined)[]) : [],
  ];
  const look = Math.max(
    0,
    expected.findIndex((facts, i) => !areSameFacts(got[i], facts)),
  );
  const differing = Object.entries(expected[look] ?? {}).filter(
    ([name, fact]) => !isSameFact(got[look]?.[name], fact),
  );
  const listed = (facts?: Facts): string =>
    differing.map(([name]) => `${name}: ${factInWords(facts?.[name])}.`).join(' ');
  const ends = situation.gestures.flatMap(({ kind }, i) => (kind === 'look' ? i : []));
  return caseUpTo(situation, ends[look], listed(expected[look]), listed(got[look]));
}

function factInWords(fact: unknown): string {
  return Array.isArray(fact)
    ? `(${fact.map((value) => Number(Number(value).toFixed(2)) + 0).join(', ')})`
    : String(fact);
}

/** What comes after the moment that went wrong would only confuse. */
function caseUpTo(
  visit: Visit,
  end: number | undefined,
  expected: string,
  got: string | null,
): FailingCase {
  const { size, pixelRatio } = visit;
  const gestures = visit.gestures.slice(0, end);
  const inputs = [
    [
      'Window',
      `${String(size.width)} × ${String(size.height)}, at pixel ratio ${String(pixelRatio)}`,
    ],
    ['Gestures', gestures.map(inWords).filter(Boolean).join(' ') || 'None yet.'],
  ] as const;
  return { inputs, matrices: {}, expected, got, situation: { ...visit, gestures } };
}
