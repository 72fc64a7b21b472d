import { readPalette } from '../../figure/draw/palette.ts';
import { resizedContext } from '../../figure/draw/surface.ts';
import { find } from '../../figure/live/dom.ts';
import { pictureOfViews } from '../figure/share/picture.ts';
import { Stage } from './Stage.ts';

/** The running program's canvas, and beside it the view from outside if that is shown. */
export async function pictureOfStage(root: HTMLElement): Promise<HTMLCanvasElement> {
  const program = await Stage.in(root).picture();
  const pane = find(root, '[data-stage-outside]');
  const outside =
    pane.offsetHeight > 0 ? pictureOfViews([pane], program.height / pane.offsetHeight) : null;
  const picture = document.createElement('canvas');
  const context = resizedContext(picture, {
    width: program.width + (outside?.width ?? 0),
    height: program.height,
  });
  context.fillStyle = readPalette().paper;
  context.fillRect(0, 0, picture.width, picture.height);
  context.drawImage(program, 0, 0);
  if (outside) context.drawImage(outside, program.width, 0);
  return picture;
}
