// What goes under the verdict: remarks, a sketch, the mistakes that fit, and the table.
import type { Evidence } from '../../doctor/evidence.ts';
import { isTooRough, type Examination, type Explanation } from '../../doctor/examine.ts';
import { remarksOn } from '../../doctor/remarks.ts';
import { tellApart, type Advice, type Change } from '../../doctor/tellApart.ts';
import { movedTo, work, type Click, type Stage } from '../../doctor/work.ts';
import { formatPixel } from '../../figure/model/format.ts';
import { element, link, withCode } from '../forms/elements.ts';
import { feedback } from '../practice/feedback.ts';
import { sketch } from './sketch.ts';
import { STAGE_NAMES, stageTable, stageText } from './stageTable.ts';

/** By the lesson's folder. */
export type LessonLinks = Readonly<
  Record<string, { readonly title: string; readonly href: string }>
>;

const MOST_LISTED = 8;

const FIRST_DO: Record<Change, string> = {
  none: 'Click',
  scroll: 'Scroll the page a little. Then click',
  zoom: 'Zoom the page in, which changes the pixel ratio. Then click',
  resize: 'Make the canvas narrower. Then click',
  camera: 'Move the camera to one side, and turn it. Then click',
  parent: "Move the camera's parent to one side, and turn it. Then click",
};

function card(swaps: Explanation, lessons: LessonLinks, foretold: readonly string[]): HTMLElement {
  const parts = swaps.flatMap(({ mistake, exercise, stage }) => {
    const lesson = lessons[exercise.lessonFolder];
    return [
      element('h3', '', mistake.name),
      element('p', '', ...withCode(mistake.why)),
      element(
        'p',
        'note',
        `Stage: ${STAGE_NAMES[stage]}. ${mistake.symptom} `,
        lesson ? link(`Read “${lesson.title}”`, lesson.href) : '',
      ),
    ];
  });
  return element(
    'li',
    'card stack',
    ...parts,
    ...foretold.map((text) => element('p', 'foretold', text)),
  );
}

function adviceText({ click, stage }: Advice, count: number, isSound: boolean): string {
  const where =
    click && `${FIRST_DO[click.change]} near pixel ${formatPixel(click.pixel)}, and report again.`;
  if (isSound) return `${where ?? ''} This click would have hidden some known mistakes.`;
  const print =
    stage && `print your ${STAGE_NAMES[stage]} for this click, and compare it with each.`;
  if (!where)
    return print
      ? `No click tells these apart. Instead, ${print}`
      : 'These give the same numbers at every click. Look for each in your code.';
  if (click.groups === count) return `${where} Each of these gives a different answer there.`;
  return `${where} That rules some of them out.${print ? ` Or ${print}` : ''}`;
}

export function details(
  click: Click,
  evidence: Evidence,
  examination: Examination,
  lessons: LessonLinks,
): (Node | string)[] {
  const { departures, explanations } = examination;
  if (isTooRough(click, evidence, examination)) return [];
  const isSound = departures.length === 0;
  const rivals = isSound ? [[], ...explanations] : explanations;
  const advice =
    rivals.length > 1 && Object.keys(evidence).length > 0
      ? tellApart(click, evidence, rivals)
      : null;
  const nextPixel = advice?.click?.change === 'none' ? advice.click.pixel : null;
  const shownStage: Stage =
    (evidence.direction ?? evidence.point ?? evidence.origin) ? 'worldRay' : 'ndc';
  const foretold = (swaps: Explanation): string[] =>
    [
      nextPixel &&
        `At that pixel, its ${STAGE_NAMES[shownStage]} would be ${stageText(work(movedTo(click, nextPixel), swaps), shownStage)}.`,
      advice?.stage &&
        `Here, its ${STAGE_NAMES[advice.stage]} is ${stageText(work(click, swaps), advice.stage)}.`,
    ].filter((text) => typeof text === 'string');

  const listed = isSound ? [] : explanations.slice(0, MOST_LISTED);
  const unlisted = isSound ? 0 : explanations.length - listed.length;
  return [
    ...remarksOn(click, evidence, examination).map((remark) =>
      feedback('neutral', 'Remark', remark),
    ),
    advice && (advice.click ?? !isSound)
      ? feedback(
          'neutral',
          isSound ? 'To be surer' : 'To tell them apart',
          adviceText(advice, rivals.length, isSound),
        )
      : '',
    element(
      'figure',
      '',
      sketch(click, evidence, examination, nextPixel),
      listed.length > 0
        ? element(
            'figcaption',
            'note',
            `The small arrows show which way ${listed.length > 1 ? 'the first of these' : 'this'} would send other picks.`,
          )
        : '',
    ),
    listed.length > 0
      ? element(
          'ul',
          'plain stack',
          ...listed.map((swaps) => card(swaps, lessons, foretold(swaps))),
        )
      : '',
    unlisted > 0 ? element('p', 'note', `${String(unlisted)} more fit too.`) : '',
    stageTable(click, evidence, examination),
  ];
}
