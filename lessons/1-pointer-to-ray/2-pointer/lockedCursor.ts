import { MathUtils } from 'three';
import * as kit from '#kit/figure';
import { vec2 } from '#kit/figure';
import { moveCursor, type Vec2 } from '#picker';

export interface Cursor extends Pick<kit.PickState, 'pixel' | 'size'> {
  /** Where it was before each of its last movements. */
  readonly trail: readonly Vec2[];
  readonly movement: Vec2;
  /** How far a cursor that is never clamped has strayed from it. */
  readonly drift: Vec2;
  readonly strayTrail: readonly Vec2[];
}

const TRAIL_LENGTH = 40;

export function moved({ pixel, size, trail, drift, strayTrail }: Cursor, movement: Vec2): Cursor {
  const next = moveCursor(pixel, movement, size);
  return {
    size,
    movement,
    pixel: next,
    trail: [...trail, pixel].slice(-TRAIL_LENGTH),
    strayTrail: [...strayTrail, unclampedSum({ pixel, drift })].slice(-TRAIL_LENGTH),
    drift: vec2(drift.x + pixel.x + movement.x - next.x, drift.y + pixel.y + movement.y - next.y),
  };
}

export function unclampedSum({ pixel, drift }: Pick<Cursor, 'pixel' | 'drift'>): Vec2 {
  return vec2(pixel.x + drift.x, pixel.y + drift.y);
}

export function cursorDiagram(cursor: Cursor, showsUnclamped: boolean): kit.Diagram {
  const { pixel, size, trail, drift, strayTrail } = cursor;
  const unclamped = unclampedSum(cursor);
  const inSight = vec2(
    MathUtils.clamp(unclamped.x, -110, 1010),
    MathUtils.clamp(unclamped.y, -60, 460),
  );
  const path = [...trail, pixel];
  const style = { tone: 'ink', shape: 'movement', size: 2 } as const;
  const wrong = { tone: 'wrong', shape: 'wrong', side: 'ne' } as const;
  return {
    title: 'A cursor of our own',
    topLeft: vec2(-130, -80),
    bottomRight: vec2(1030, 480),
    marks: [
      kit.canvasInDiagram(kit.TOP_LEFT, size, pixel),
      trail.map((from, i) => {
        const to = path[i + 1] ?? from;
        const isLong = Math.hypot(to.x - from.x, to.y - from.y) > 40;
        return isLong ? kit.arrow(from, to, style) : kit.line([from, to], style);
      }),
      kit.drawnCursor(pixel),
      kit.label(pixel, `cursor ${kit.formatPixel(pixel)}`, {
        tone: 'screen',
        shape: 'pixel',
        side: 'w',
      }),
      showsUnclamped &&
        Math.hypot(drift.x, drift.y) > 1 && [
          kit.line([...strayTrail, unclamped], { ...wrong, size: 1.75, dashed: true }),
          kit.ring(inSight, wrong),
          kit.label(inSight, 'unclamped sum', { ...wrong, side: 'ne' }),
        ],
    ],
  };
}
