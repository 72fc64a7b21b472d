// Works backwards from a wrong pick, to the pixel that the program must have started from.
import { normalizeRay, pointAt } from '../picker/ray.ts';
import type { Size } from '../picker/screen.ts';
import type { Vec2 } from '../picker/vector.ts';
import { asVec3, unexplained, type Evidence } from './evidence.ts';
import type { Examination } from './examine.ts';
import { movedTo, pixelAtNdc, pixelShowing, work, type Click } from './work.ts';

const LARGEST_WINDOW = 8000;

/** If the NDC is given, it alone speaks for the pixel. */
function isRightAt(click: Click, pixel: Vec2, evidence: Evidence): boolean {
  const moved = movedTo(click, pixel);
  const clues = evidence.ndc ? { ndc: evidence.ndc } : evidence;
  return unexplained(moved, work(moved), clues, 'rounded').length === 0;
}

/** Null unless the pick is wrong, and would be right for another pixel. */
export function pixelUsed(
  click: Click,
  evidence: Evidence,
  { right, departures }: Examination,
): Vec2 | null {
  const { ndc, origin, direction, point } = evidence;
  if (click.isLocked || departures.length === 0 || (ndc && departures[0] !== 'ndc')) return null;
  const ray = normalizeRay({
    origin: origin ? asVec3(origin) : right.worldRay.origin,
    direction: direction ? asVec3(direction) : right.worldRay.direction,
  });
  const pixel = ndc
    ? pixelAtNdc(click, asVec3(ndc))
    : pixelShowing(click, point ? asVec3(point) : pointAt(ray, 1));
  return pixel && Number.isFinite(pixel.x + pixel.y) && isRightAt(click, pixel, evidence)
    ? pixel
    : null;
}

/** A window in which dividing by `innerWidth` and `innerHeight` would give this pick, if there is one. */
export function windowThatFits(click: Click, evidence: Evidence, found: Examination): Size | null {
  const used = pixelUsed(click, evidence, found);
  if (!used) return null;
  const { client, layout } = click;
  // The program may or may not have taken off the canvas's corner first.
  for (const { x, y } of [client, found.right.pixel]) {
    const [across, down] = [x * layout.size.width, y * layout.size.height];
    const [width, height] = [Math.round(across / used.x), Math.round(down / used.y)];
    const holdsPointer = width >= client.x && height >= client.y;
    if (!holdsPointer || Math.max(width, height) > LARGEST_WINDOW) continue;
    if (isRightAt(click, { x: across / width, y: down / height }, evidence))
      return { width, height };
  }
  return null;
}
