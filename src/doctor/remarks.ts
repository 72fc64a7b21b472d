// What is worth saying about a report, besides its diagnosis.
import { formatNumber } from '../figure/model/format.ts';
import { entry, transformPoint } from '../picker/matrix.ts';
import { distance, length } from '../picker/vector.ts';
import { asVec3, gapToLine, tNearest, type Evidence } from './evidence.ts';
import type { Examination } from './examine.ts';
import { aspectsOf, isStretched } from './hiddenViewport.ts';
import { inViewport, type Click } from './work.ts';

const FOCAL_TERM_AT_PI_DEGREES = 36.5;

export function remarksOn(
  click: Click,
  evidence: Evidence,
  { right, departures, isNudged }: Examination,
): string[] {
  const { viewport, projection } = click;
  const { x, y } = inViewport(click, right.pixel);
  const isOutside = x < 0 || y < 0 || x > viewport.width || y > viewport.height;
  const aspects = aspectsOf(click);
  const isRight = (clue: keyof Evidence): boolean => clue in evidence && !departures.includes(clue);
  const start = evidence.origin ? distance(asVec3(evidence.origin), right.worldRay.origin) : 0;
  const speed = evidence.direction ? length(asVec3(evidence.direction)) : 1;
  const asIfLocal = evidence.point && transformPoint(click.worldFromObject, asVec3(evidence.point));

  const isLocal =
    asIfLocal &&
    gapToLine(right.worldRay, asIfLocal) < 1e-3 &&
    tNearest(right.worldRay, asIfLocal) >= 0;

  return [
    isNudged &&
      "Your pick is less than a pixel from the pointer. Browsers round `offsetX`, `clientWidth` and a click's position, so that is no fault. The table starts from your pixel.",
    isOutside &&
      !click.isLocked &&
      'That pointer is outside the picture. Check the numbers of the canvas.',
    isStretched(click) &&
      `The camera's aspect is ${formatNumber(aspects.camera, 2)}, and the picture's is ${formatNumber(aspects.picture, 2)}. So the picture is stretched, unless it fills only a viewport. After a resize, set \`camera.aspect\` and call \`updateProjectionMatrix()\`.`,
    click.staleProjection !== null &&
      "The camera's `projectionMatrixInverse` does not undo its `projectionMatrix`. Raycaster and `unproject` use the inverse.",
    click.rebuiltProjection !== null &&
      "The camera's settings, such as `fov`, `aspect` and `zoom`, do not match the matrix that draws the picture. Unless you set that matrix yourself, call `updateProjectionMatrix()`.",
    departures.length > 0 &&
      entry(projection, 3, 3) === 0 &&
      entry(projection, 1, 1) > FOCAL_TERM_AT_PI_DEGREES &&
      'That field of view is very narrow. Check that it is in degrees, not radians.',
    isRight('origin') &&
      start > 0.02 &&
      `Your ray is on the right line, but starts ${formatNumber(start, 2)} along it. Its distances are off by that much.`,
    isRight('direction') &&
      Math.abs(speed - 1) > 0.02 &&
      `Your direction has length ${formatNumber(speed, 2)}. Its t is then no distance, and Raycaster needs length 1.`,
    departures.includes('point') &&
      isLocal &&
      "Your hit point is right, but in the model's object space. Multiply it by the model's world matrix.",
    departures[0] === 'point' &&
      isRight('direction') &&
      !isLocal &&
      'A hit on a `Line` lies beside the ray, and that is no fault. If you hit one, leave out the point and the distance.',
    Object.values(evidence).some(({ values }) => values.some(Number.isNaN)) &&
      'NaN spreads through every later stage. Look for a missing field, or a canvas of size 0.',
  ].filter((remark) => typeof remark === 'string');
}
