import { mapMarks, observerMapping } from '../../figure/draw/mapping.ts';
import { paintLabels } from '../../figure/draw/paintLabels.ts';
import { paintMarks } from '../../figure/draw/paintMarks.ts';
import { readPalette } from '../../figure/draw/palette.ts';
import { partsCovered, pixelRatioOf, prepareSurface } from '../../figure/draw/surface.ts';
import { find, findAll } from '../../figure/live/dom.ts';
import { onArrowKeys, onDrag } from '../../figure/live/gestures.ts';
import { flatten } from '../../figure/model/marks.ts';
import type { Vec2 } from '../../picker/vector.ts';
import type { FromFrame, OutsideRequest } from './messages.ts';
import { sightMarks } from './sightMarks.ts';

type SightMessage = Extract<FromFrame, { kind: 'sight' }>;

/** Shows the frame's picture of the scene from outside, with the camera and the rays on it. */
export class OutsideView {
  private readonly pane: HTMLElement;
  private readonly canvas: HTMLCanvasElement;
  private turn: Vec2 = { x: 0, y: 0 };

  /** `onChange` hears when the frame must be asked for another picture. */
  constructor(pane: HTMLElement, onChange: () => void) {
    this.pane = pane;
    this.canvas = find<HTMLCanvasElement>(pane, 'canvas');
    const orbitBy = ({ x, y }: Vec2): void => {
      this.turn = {
        x: this.turn.x - 0.4 * x,
        y: Math.max(-16, Math.min(65, this.turn.y + 0.4 * y)),
      };
      onChange();
    };
    for (const element of findAll(pane, 'canvas, button'))
      onDrag(element, {
        move: (_, movement) => {
          orbitBy(movement);
        },
      });
    onArrowKeys(find(pane, 'button'), orbitBy);
    new ResizeObserver(onChange).observe(pane);
  }

  /** Null while it is hidden. */
  get request(): OutsideRequest | null {
    const { clientWidth: width, clientHeight: height } = this.canvas;
    return width > 0
      ? { size: { width, height }, ratio: Math.min(pixelRatioOf(this.canvas), 2), turn: this.turn }
      : null;
  }

  show({ sight, view }: SightMessage): void {
    if (!view) return;
    const palette = readPalette();
    const surface = prepareSurface(this.canvas);
    const { context, size } = surface;
    context.drawImage(view.image, 0, 0, size.width, size.height);
    view.image.close();

    const marks = mapMarks(flatten(sightMarks(sight)), observerMapping(view.clipFromWorld, size));
    paintMarks(context, marks, palette, this.canvas);
    const covered = partsCovered(this.canvas, findAll(this.pane, '.view-title, button'));
    paintLabels(surface, marks, covered, palette);
  }
}
