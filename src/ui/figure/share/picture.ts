// A figure's views as one picture, with their labels, titles and handles.
import { readPalette } from '../../../figure/draw/palette.ts';
import { resizedContext } from '../../../figure/draw/surface.ts';
import { findAll } from '../../../figure/live/dom.ts';
import type { FigureStore } from '../../../figure/live/FigureStore.ts';

const SHARP_RATIO = 3;

/** It has the same size on any screen. The page never shows the pose, since it ends before the next frame. */
export function pictureOfFigure(
  root: HTMLElement,
  store: FigureStore,
  ratio = SHARP_RATIO,
): HTMLCanvasElement {
  root.classList.add('is-posing');
  root.style.setProperty('--pixel-ratio', String(ratio));
  store.drawNow();
  const picture = pictureOfViews(findAll(root, '[data-view]'), ratio);
  root.classList.remove('is-posing');
  root.style.removeProperty('--pixel-ratio');
  store.drawNow();
  return picture;
}

/** The views side by side, as they stand on the page. `ratio` is the picture's pixels to one CSS pixel. */
export function pictureOfViews(views: readonly HTMLElement[], ratio: number): HTMLCanvasElement {
  const boxes = views.map((view) => view.getBoundingClientRect());
  const width = boxes.reduce((sum, box) => sum + box.width, 0);
  const height = Math.max(...boxes.map((box) => box.height));
  const picture = document.createElement('canvas');
  const context = resizedContext(picture, { width: ratio * width, height: ratio * height });
  context.scale(ratio, ratio);
  context.fillStyle = readPalette().paper;
  context.fillRect(0, 0, width, height);

  for (const view of views) {
    const box = view.getBoundingClientRect();
    context.save();
    context.beginPath();
    context.rect(0, 0, box.width, height);
    context.clip();
    context.translate(-box.x, -box.y);
    for (const part of findAll(view, '.picture, canvas, .pointer, .handle, .view-title'))
      if (part.offsetWidth > 0) paintPart(context, part);
    context.restore();
    context.translate(box.width, 0);
  }
  return picture;
}

/** Only the canvas is a picture already. The rest are elements that lie over it, or around it. */
function paintPart(context: CanvasRenderingContext2D, part: HTMLElement): void {
  const { x, y, width, height } = part.getBoundingClientRect();
  const style = getComputedStyle(part);
  const { paper, screen } = readPalette();
  if (part instanceof HTMLCanvasElement) context.drawImage(part, x, y, width, height);
  else if (part instanceof HTMLButtonElement) {
    context.beginPath();
    context.arc(x + width / 2, y + height / 2, 7.5, 0, 2 * Math.PI);
    context.fillStyle = style.getPropertyValue('--tone');
    const isRing = part.matches('.pointer');
    if (!isRing) context.fill();
    Object.assign(context, { lineWidth: isRing ? 6 : 2.5, strokeStyle: paper }).stroke();
    if (isRing) Object.assign(context, { lineWidth: 3, strokeStyle: screen }).stroke();
  } else {
    const border = parseFloat(style.borderTopWidth);
    context.beginPath();
    context.roundRect(
      x + border / 2,
      y + border / 2,
      width - border,
      height - border,
      parseFloat(style.borderRadius),
    );
    Object.assign(context, { fillStyle: style.backgroundColor }).fill();
    if (border > 0)
      Object.assign(context, { lineWidth: border, strokeStyle: style.borderTopColor }).stroke();
    if (!part.matches('.view-title')) return;
    Object.assign(context, {
      font: `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`,
      fillStyle: style.color,
      textAlign: 'center',
      textBaseline: 'middle',
    }).fillText(part.textContent, x + width / 2, y + height / 2);
  }
}
