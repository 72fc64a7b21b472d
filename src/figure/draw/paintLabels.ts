import type { Vec2 } from '../../picker/vector.ts';
import { blend } from '../model/blend.ts';
import type { Mark } from '../model/marks.ts';
import { sizeOf } from './emphasis.ts';
import { paintRuns, runsOf, widthOf, type Font } from './labelText.ts';
import type { Palette } from './palette.ts';
import { placeLabels, type Rect } from './placeLabels.ts';
import type { Surface } from './surface.ts';

type Label = Extract<Mark<Vec2>, { kind: 'label' }>;

const HANDLE_RADIUS = 12;
const PADDING = 5;
/** A label that is farther than this from its point gets a line to it. */
const LEADER_FROM = 22;

/** Paints the labels among these marks, clear of each other, of dots, and of `covered`. */
export function paintLabels(
  { context, size }: Surface,
  marks: readonly Mark<Vec2>[],
  covered: readonly Rect[],
  palette: Palette,
): void {
  const fontSize = size.width < 420 ? 12 : size.width < 700 ? 13 : 14.5;
  const fontOf = ({ tick }: Label): Font => ({
    weight: tick ? 500 : 600,
    size: tick ? fontSize - 1 : fontSize,
    family: palette.font,
  });

  // Ticks cannot move, but names matter more: they choose first.
  const all = marks.filter((mark) => mark.kind === 'label');
  const labels = [...all.filter(({ tick }) => !tick), ...all.filter(({ tick }) => tick)];
  const requests = labels.map((label) => {
    return {
      anchor: label.points[0] ?? { x: NaN, y: NaN },
      side: label.side ?? 'ne',
      roams: !label.tick,
      width: widthOf(context, runsOf(label), fontOf(label)) + 2 * paddingOf(label),
      height: fontSize + 7,
    };
  });
  const obstacles = [...covered, ...marks.flatMap(footprint)];
  const places = placeLabels(requests, { view: size, obstacles, clutter: marks.flatMap(samples) });

  context.textBaseline = 'middle';
  labels.forEach((label, i) => {
    const place = places[i];
    if (!place) return;
    const opacity = label.opacity ?? 1;
    context.globalAlpha = 0.7 * opacity;
    context.strokeStyle = palette[label.tone];
    paintLeader(context, label.points[0] ?? place, place);

    context.globalAlpha = paddingOf(label) === 0 ? 0 : 0.88 * opacity;
    context.fillStyle = palette.paper;
    context.beginPath();
    context.roundRect(place.x, place.y + 0.5, place.width, place.height - 1, 5);
    context.fill();

    context.globalAlpha = opacity;
    context.fillStyle = palette[label.tone];
    const start = { x: place.x + paddingOf(label), y: place.y + place.height / 2 + 0.5 };
    paintRuns(context, runsOf(label), fontOf(label), start);
  });
  context.globalAlpha = 1;
}

function paintLeader(
  context: CanvasRenderingContext2D,
  anchor: Vec2,
  { x, y, width, height }: Rect,
): void {
  const end = {
    x: Math.max(x, Math.min(anchor.x, x + width)),
    y: Math.max(y, Math.min(anchor.y, y + height)),
  };
  const gap = Math.hypot(end.x - anchor.x, end.y - anchor.y);
  if (gap < LEADER_FROM) return;
  // It starts clear of the dot or ring that may stand there.
  const start = blend(anchor, end, 8 / gap);
  context.lineWidth = 1;
  context.beginPath();
  context.moveTo(start.x, start.y);
  context.lineTo(end.x, end.y);
  context.stroke();
}

/** A centred label has no plate behind it, and so needs no room around it. */
function paddingOf({ side, haloed }: Label): number {
  return side === 'c' && !haloed ? 0 : PADDING;
}

function footprint(mark: Mark<Vec2>): Rect[] {
  if (mark.kind !== 'dot' && mark.kind !== 'ring' && mark.kind !== 'handle') return [];
  const radius = mark.kind === 'handle' ? HANDLE_RADIUS : Math.min(sizeOf(mark), HANDLE_RADIUS);
  const side = 2 * radius;
  return mark.points.map(({ x, y }) => ({
    x: x - radius,
    y: y - radius,
    width: side,
    height: side,
  }));
}

/** A point every few pixels along the bold lines. Faint ones may be covered. */
function samples(mark: Mark<Vec2>): Vec2[] {
  if ((mark.kind !== 'line' && mark.kind !== 'arrow') || sizeOf(mark) < 2) return [];
  return mark.points.flatMap((from, i) => {
    const to = mark.points[i + 1] ?? from;
    const count = Math.min(150, Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / 7));
    return Array.from({ length: count }, (_, k) => ({
      x: from.x + ((to.x - from.x) * k) / count,
      y: from.y + ((to.y - from.y) * k) / count,
    }));
  });
}
