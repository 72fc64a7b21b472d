import { tell } from './tell.ts';

/** Call it just after the program has drawn: WebGL clears its canvas once the browser has shown it. */
export function tellPicture(canvas: HTMLCanvasElement): void {
  const picture = new OffscreenCanvas(canvas.width, canvas.height);
  const context = picture.getContext('2d');
  if (!context) return;
  context.fillStyle = getComputedStyle(canvas.parentElement ?? canvas).backgroundColor;
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.drawImage(canvas, 0, 0);

  const label = document.querySelector<HTMLElement>('#label:not([hidden])');
  if (label) {
    const [corner, style] = [canvas.getBoundingClientRect(), getComputedStyle(label)];
    const { x, y, width, height } = label.getBoundingClientRect();
    context.scale(canvas.width / corner.width, canvas.height / corner.height);
    context.translate(x - corner.x, y - corner.y);
    context.roundRect(0, 0, width, height, parseFloat(style.borderRadius));
    Object.assign(context, { fillStyle: style.backgroundColor }).fill();
    Object.assign(context, { fillStyle: style.color, font: style.font, textAlign: 'center' });
    context.textBaseline = 'middle';
    context.fillText(label.textContent, width / 2, height / 2);
  }
  const image = picture.transferToImageBitmap();
  tell({ kind: 'picture', image }, [image]);
}
