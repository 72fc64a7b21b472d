import { findAll } from '../../figure/live/dom.ts';

/** Small, because a browser stores only about 5 MB for a site. */
const HEIGHT = 420;

/** A figure's two views side by side, as a JPEG. */
export function snapshotOf(figure: HTMLElement): string {
  const views = findAll<HTMLCanvasElement>(figure, '[data-view] canvas').map((canvas) => ({
    canvas,
    width: Math.round((HEIGHT * canvas.width) / canvas.height),
  }));
  const sheet = Object.assign(document.createElement('canvas'), {
    width: views.reduce((sum, { width }) => sum + width, 0),
    height: HEIGHT,
  });
  const context = sheet.getContext('2d');
  if (!context) throw new Error('This browser has no 2D canvas.');
  const style = getComputedStyle(figure);
  context.fillStyle = style.getPropertyValue('--figure-paper');
  context.fillRect(0, 0, sheet.width, HEIGHT);

  let left = 0;
  for (const { canvas, width } of views) {
    context.drawImage(canvas, left, 0, width, HEIGHT);

    // The pointer and the handles are buttons over the canvas, so draw them in.
    const box = canvas.getBoundingClientRect();
    for (const knob of findAll(canvas.parentElement ?? figure, '.pointer, .handle:not([hidden])')) {
      const { x, y, width: side } = knob.getBoundingClientRect();
      context.beginPath();
      context.arc(
        left + (width * (x + side / 2 - box.x)) / box.width,
        (HEIGHT * (y + side / 2 - box.y)) / box.height,
        7,
        0,
        2 * Math.PI,
      );
      Object.assign(context, {
        lineWidth: 3,
        strokeStyle:
          getComputedStyle(knob).getPropertyValue('--tone') ||
          style.getPropertyValue('--tone-screen'),
      });
      context.stroke();
    }
    left += width;
  }
  return sheet.toDataURL('image/jpeg', 0.82);
}
