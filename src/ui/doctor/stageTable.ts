// Every stage as it should be, beside what the program gave.
import { asVec3, tNearest, type Clue, type Evidence, type Reading } from '../../doctor/evidence.ts';
import type { Examination } from '../../doctor/examine.ts';
import { work, type Click, type Stage, type Worked } from '../../doctor/work.ts';
import { formatNumber, formatVector } from '../../figure/model/format.ts';
import { pointAt } from '../../picker/ray.ts';
import { element } from '../forms/elements.ts';

const DIGITS = 4;

export const STAGE_NAMES: Readonly<Record<Stage, string>> = {
  pixel: 'pixel',
  ndc: 'NDC',
  viewRay: 'view ray',
  worldRay: 'world ray',
  objectRay: 'object ray',
};

export function stageText(worked: Worked, stage: Stage): string {
  const value = worked[stage];
  return 'origin' in value
    ? `from ${formatVector(value.origin, DIGITS)} along ${formatVector(value.direction, DIGITS)}`
    : formatVector(value, DIGITS);
}

function readingText({ values }: Reading): string {
  if (!values.every(Number.isFinite)) return 'not a number';
  const parts = values.map((value) => formatNumber(value, DIGITS));
  return parts.length > 1 ? `(${parts.join(', ')})` : parts.join();
}

export function stageTable(
  click: Click,
  evidence: Evidence,
  { right, departures, explanations }: Examination,
): HTMLElement {
  // If one mistake explains it all, we also know the stages that were not reported.
  const inferred =
    departures.length > 0 && explanations.length === 1 ? work(click, explanations[0]) : null;
  const t = evidence.point ? tNearest(right.worldRay, asVec3(evidence.point)) : NaN;
  let hasDeparted = false;

  const row = (
    name: string,
    tone: string,
    valueOf: (worked: Worked) => string,
    clue?: Clue,
  ): HTMLElement => {
    const reading = clue && evidence[clue];
    const yours = reading ? readingText(reading) : inferred && valueOf(inferred);
    const isWrong = reading
      ? departures.includes(clue)
      : Boolean(yours) && yours !== valueOf(right);
    const isFirst = isWrong && !hasDeparted;
    hasDeparted ||= isWrong;
    return element(
      'tr',
      isFirst ? 'is-first' : '',
      Object.assign(element('th', `tone-${tone}`, name), { scope: 'row' }),
      element('td', '', valueOf(right)),
      element(
        'td',
        isWrong ? 'tone-wrong' : '',
        yours
          ? element(reading ? 'b' : 'i', '', `${yours} `)
          : element('span', 'note', 'not given'),
        isFirst
          ? element('span', 'pill is-wrong', 'first to depart')
          : reading && !isWrong
            ? element('span', 'pill is-right', 'agrees')
            : '',
      ),
    );
  };
  const vector = (value: Parameters<typeof formatVector>[0]): string => formatVector(value, DIGITS);
  const rows = [
    row('Pixel', 'screen', ({ pixel }) => vector(pixel)),
    row('NDC', 'ndc', ({ ndc }) => vector(ndc), 'ndc'),
    row('View origin', 'view', ({ viewRay }) => vector(viewRay.origin)),
    row('View direction', 'view', ({ viewRay }) => vector(viewRay.direction)),
    row('World origin', 'world', ({ worldRay }) => vector(worldRay.origin), 'origin'),
    row('World direction', 'world', ({ worldRay }) => vector(worldRay.direction), 'direction'),
    ...(evidence.point
      ? [
          row('Object origin', 'object', ({ objectRay }) => vector(objectRay.origin)),
          row('Object direction', 'object', ({ objectRay }) => vector(objectRay.direction)),
          row(
            'Hit',
            'ink',
            () => `on the ray, such as ${vector(pointAt(right.worldRay, Math.abs(t)))}`,
            'point',
          ),
        ]
      : []),
    evidence.distance
      ? row('Distance', 'ink', () => formatNumber(Math.abs(t), DIGITS), 'distance')
      : '',
  ];
  const headings = ['Stage', 'Should be', 'Yours'].map((text) =>
    Object.assign(element('th', '', text), { scope: 'col' }),
  );
  return element(
    'table',
    'stages',
    inferred
      ? element(
          'caption',
          'note',
          'Bold values are those that you gave. Slanted ones follow from the mistake.',
        )
      : '',
    element('thead', '', element('tr', '', ...headings)),
    element('tbody', '', ...rows),
  );
}
