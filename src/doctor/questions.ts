// An empty box is an assumption. These are the questions to ask when a verdict rests on one.
import { entry } from '../picker/matrix.ts';
import { distance } from '../picker/vector.ts';
import { asVec3, type Evidence } from './evidence.ts';
import type { Examination } from './examine.ts';
import { FIELDS, type FieldName, type Form } from './form.ts';
import { aspectSuggestsViewport, hiddenViewport } from './hiddenViewport.ts';
import { pixelUsed, windowThatFits } from './pixelUsed.ts';
import { pixelAtNdc, type Click } from './work.ts';

export interface Question {
  /** The box that takes the answer. */
  readonly field: FieldName;
  readonly text: string;
  /** What would overturn the verdict. Without it, only the cause is in doubt. */
  readonly unless?: string;
  /** Ready answers, by their words. */
  readonly answers?: Readonly<Record<string, Form>>;
}

type Candidates = readonly (Question | false | null)[];

export const GIVE_THE_VIEWPORT = `If the camera draws in only a part of the canvas, fill in “${FIELDS.viewport.label}”, under “Canvas and pointer”.`;

function aboutAParent(click: Click, evidence: Evidence, found: Examination): Candidates {
  const lacks = (name: FieldName): boolean => !click.given.includes(name);
  const { ndc, origin, direction, point } = evidence;
  // The NDC is the same wherever the camera is.
  if (ndc && !(origin ?? direction ?? point)) return [];
  const { localEye } = click;
  const isNdcWrong = found.departures[0] === 'ndc';
  const isRayWrong = !isNdcWrong && found.departures.some((clue) => clue !== 'distance');
  const startsLocally = origin && localEye && distance(asVec3(origin), localEye) < 0.01;
  // A parent that only turns about the eye leaves no trace in the position.
  const mayHaveParent = localEye !== null || (!lacks('cameraMatrix') && lacks('parent'));

  return [
    lacks('cameraMatrix') &&
      lacks('parent') && {
        field: 'parent',
        unless: isNdcWrong ? undefined : 'the camera has a parent',
        text: 'Is the camera inside a group, a rig or a player? Then `camera.position` is measured from that parent, and is not its place in the world.',
        answers: { 'It has no parent': { parent: '0' }, 'It has a parent': { parent: '1' } },
      },
    lacks('localCameraMatrix') &&
      found.explanations.length === 0 &&
      (startsLocally === true || (mayHaveParent && isRayWrong)) && {
        field: 'localCameraMatrix',
        text: `${startsLocally ? 'This camera has a parent, and your ray starts at `camera.position`, which is measured from that parent.' : 'Has the camera a parent that your ray leaves out?'} Make the ray with \`camera.matrixWorld\`, not \`camera.matrix\`. To have that mistake tried, give \`camera.matrix.elements\`, or report with this page's snippet.`,
      },
  ];
}

function aboutTheAim(click: Click, { direction }: Evidence, found: Examination): Candidates {
  const lacks = (name: FieldName): boolean => !click.given.includes(name);
  const [first] = found.departures;
  const isUnnamed = found.explanations.length === 0;
  const isOrthographic = entry(click.projection, 3, 3) === 1;
  const isAimOff =
    first === 'direction' ||
    (first === 'point' && !direction) ||
    (first === 'origin' && isOrthographic);

  return [
    lacks('cameraMatrix') &&
      lacks('target') &&
      isAimOff && {
        field: 'target',
        unless: 'the camera looks elsewhere',
        text: "Where does the camera look? The doctor took the world's origin.",
        answers: { 'It looks at the origin': { target: FIELDS.target.usual } },
      },
    (lacks('projection') || lacks('cameraMatrix')) &&
      isAimOff &&
      isUnnamed && {
        field: lacks('projection') ? 'projection' : 'cameraMatrix',
        unless: 'the camera is zoomed, stretched or rolled',
        text: "Has the camera a `zoom`, an `aspect` that is not the picture's, or an `up` that is not y? Only its two matrices would show that.",
      },
  ];
}

function aboutTheCanvas(click: Click, evidence: Evidence, found: Examination): Candidates {
  const lacks = (name: FieldName): boolean => !click.given.includes(name);
  const isRight = found.departures.length === 0 && !click.isLocked;
  const isUnnamed = found.explanations.length === 0;
  const used = pixelUsed(click, evidence, found);
  const centre = pixelAtNdc(click, { x: 0, y: 0 });
  // Some pair of mistakes may fit by chance, where this one mistake is the likelier.
  const mayBeWindow = lacks('window') && found.explanations[0]?.length !== 1;
  const window = mayBeWindow ? windowThatFits(click, evidence, found) : null;
  const windowText = window && `${String(window.width)} × ${String(window.height)}`;
  const { width, height } = click.layout.size;

  return [
    lacks('corner') &&
      (isRight || used !== null) && {
        field: 'corner',
        unless: "the canvas is away from the window's corner",
        text: 'Is there a header above the canvas, or a margin beside it? Give `left` and `top` from its `getBoundingClientRect()`.',
        answers: { 'It is in the corner': { corner: FIELDS.corner.usual } },
      },
    lacks('locked') &&
      used !== null &&
      Math.hypot(used.x - centre.x, used.y - centre.y) < 1 && {
        field: 'locked',
        unless: 'the pointer is locked',
        text: 'Is the pointer locked? Your pick goes through the centre, which is right for a crosshair.',
        answers: { 'It is locked': { locked: '1' }, 'It is not locked': { locked: '0' } },
      },
    windowText !== null && {
      field: 'window',
      text: `How large is the window? If it is about ${windowText}, your program measures the window and not the canvas. Give \`innerWidth\` and \`innerHeight\`.`,
      answers: { [`It is ${windowText}`]: { window: windowText } },
    },
    (isRight
      ? aspectSuggestsViewport(click)
      : hiddenViewport(click, evidence, found) === 'likely') && {
      field: 'viewport',
      unless: 'the camera draws in a viewport',
      text: GIVE_THE_VIEWPORT,
      answers: { 'It fills the canvas': { viewport: [0, 0, width, height].join(', ') } },
    },
    lacks('inset') &&
      lacks('scale') &&
      used !== null &&
      isUnnamed && {
        field: 'inset',
        unless: 'the canvas has a border or a scale',
        text: 'Has the canvas a border, padding or a CSS scale? Each of them moves the picture.',
        answers: { 'It has none': { inset: FIELDS.inset.usual, scale: FIELDS.scale.usual } },
      },
  ];
}

/** In the order of the pick, so the first is the one to answer first. */
export function openQuestions(click: Click, evidence: Evidence, found: Examination): Question[] {
  // No answer would make NaN right.
  const first = found.departures[0];
  if (first && evidence[first]?.values.some(Number.isNaN)) return [];
  const questions = [
    ...aboutTheCanvas(click, evidence, found),
    ...aboutAParent(click, evidence, found),
    ...aboutTheAim(click, evidence, found),
  ];
  return questions.filter((question) => question !== false && question !== null);
}
