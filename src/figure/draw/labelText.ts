// A canvas cannot set a subscript, so a label is drawn in runs: "S_{a} = 2" is S, a low a, and " = 2".
import type { Vec2 } from '../../picker/vector.ts';

export interface Run {
  readonly text: string;
  readonly isSubscript: boolean;
}

export interface Font {
  readonly weight: number;
  readonly size: number;
  readonly family: string;
}

/** Both are shares of the font's size. */
const SUBSCRIPT = { size: 0.8, drop: 0.25 };

/** Only a label that asks for subscripts gets them, so a name from a user's file stays as it is. */
export function runsOf({ text, subscripts }: { text: string; subscripts?: boolean }): Run[] {
  const pieces = subscripts ? text.split(/_\{(.*?)\}/) : [text];
  return pieces.map((piece, i) => ({ text: piece, isSubscript: i % 2 === 1 }));
}

export function widthOf(context: CanvasRenderingContext2D, runs: Run[], font: Font): number {
  return runs.reduce((width, run) => width + prepare(context, run, font), 0);
}

export function paintRuns(
  context: CanvasRenderingContext2D,
  runs: Run[],
  font: Font,
  start: Vec2,
): void {
  let { x } = start;
  for (const run of runs) {
    const width = prepare(context, run, font);
    context.fillText(run.text, x, start.y + (run.isSubscript ? SUBSCRIPT.drop * font.size : 0));
    x += width;
  }
}

/** Sets the run's font, and returns its width. */
function prepare(context: CanvasRenderingContext2D, run: Run, font: Font): number {
  const size = run.isSubscript ? SUBSCRIPT.size * font.size : font.size;
  context.font = `${String(font.weight)} ${String(size)}px ${font.family}`;
  return context.measureText(run.text).width;
}
