// Puts an examination into words. A verdict is firm only when no open question could change it.
import type { Clue, Evidence } from './evidence.ts';
import { isTooRough, type Examination, type Explanation } from './examine.ts';
import type { FieldName } from './form.ts';
import { hiddenViewport } from './hiddenViewport.ts';
import { pixelUsed } from './pixelUsed.ts';
import { GIVE_THE_VIEWPORT, openQuestions, type Question } from './questions.ts';
import { remarksOn } from './remarks.ts';
import type { Click } from './work.ts';

export interface Verdict {
  readonly mood: 'right' | 'wrong' | 'neutral';
  readonly heading: string;
  readonly message: string;
  readonly questions: readonly Question[];
}

const CLUE_NAMES: Record<Clue, string> = {
  ndc: 'NDC',
  origin: "ray's origin",
  direction: "ray's direction",
  point: 'hit point',
  distance: "hit's distance",
};

type Names = Partial<Record<FieldName, string>>;

/** These change no right answer, but some mistakes cannot be tried without them. */
const NEEDED_BY_MISTAKES: Names = {
  pixelRatio: 'the pixel ratio',
  scroll: 'the scroll',
  window: "the window's size",
};

/** These are too rare to ask about when all else agrees. */
const TAKEN_AS_ABSENT: Names = {
  inset: 'border',
  scale: 'CSS scale',
  locked: 'pointer lock',
};

/** Those that were not given, as "a, b or c". */
function missing({ given }: Click, names: Names): string {
  const left = Object.entries(names).filter(([name]) => !given.includes(name as FieldName));
  return new Intl.ListFormat('en', { type: 'disjunction' }).format(left.map(([, text]) => text));
}

function causeText(explanations: readonly Explanation[], hasRemarks: boolean): string {
  const count = explanations.length;
  if (count === 0)
    return `${hasRemarks ? 'The remarks below may say why. If not,' : 'No known mistake gives these numbers. So'} print each stage of your program to four decimals, and find the first that differs from the table.`;
  const what =
    explanations[0]?.length === 2
      ? ['pair of mistakes gives', 'pairs of mistakes give']
      : ['known mistake gives', 'known mistakes give'];
  return `${count === 1 ? 'One' : String(count)} ${what[Number(count > 1)] ?? ''} just these numbers.`;
}

const sentences = (...parts: (string | false)[]): string => parts.filter(Boolean).join(' ');

export function verdictOn(click: Click, evidence: Evidence, found: Examination): Verdict {
  if (isTooRough(click, evidence, found))
    return {
      mood: 'neutral',
      heading: 'These numbers are too rough to judge',
      message: 'They are right to one decimal, but no further. Give four decimals or more.',
      questions: [],
    };

  const questions = openQuestions(click, evidence, found);
  const unless = questions[0]?.unless ? `, unless ${questions[0].unless}` : '';
  const isOpen = questions.some((question) => question.unless);
  const pending = isOpen && 'Until you answer, the findings below rest on a guess.';
  const hasRemarks = remarksOn(click, evidence, found).length > 0;
  const [first] = found.departures;

  if (Object.keys(evidence).length === 0)
    return {
      mood: 'neutral',
      heading: `Here is what your program should give${unless}`,
      message: 'Add its NDC, its ray or its hit, to have them checked.',
      questions,
    };

  if (!first) {
    const absent = missing(click, TAKEN_AS_ABSENT);
    return {
      mood: isOpen ? 'neutral' : 'right',
      heading: `All that you gave is right for this click${unless}`,
      message:
        pending ||
        sentences(
          hasRemarks && 'Read the remarks below first.',
          absent && `That is for a canvas with no ${absent}.`,
          (evidence.direction ?? evidence.point)
            ? 'If the wrong model is still picked, suspect what the ray is tested against. Look up your symptom below.'
            : 'Add your ray or your hit, to check the later stages.',
        ),
      questions,
    };
  }

  // "No known mistake" would be false of one that could not be tried.
  const isCauseOpen =
    found.explanations.length === 0 &&
    questions.some(({ field }) => field !== 'localCameraMatrix' || click.localEye);
  const untried = pixelUsed(click, evidence, found) ? missing(click, NEEDED_BY_MISTAKES) : '';
  return {
    mood: isOpen ? 'neutral' : 'wrong',
    heading: `Your ${CLUE_NAMES[first]} ${isOpen && !unless ? 'seems wrong, but the doctor needs to know more' : `is wrong${unless}`}`,
    message: sentences(
      isCauseOpen ? 'The cause is not certain yet.' : causeText(found.explanations, hasRemarks),
      untried && `Mistakes with ${untried} were not tried, for lack of the numbers.`,
      hiddenViewport(click, evidence, found) === 'possible' && GIVE_THE_VIEWPORT,
      pending,
    ),
    questions,
  };
}
