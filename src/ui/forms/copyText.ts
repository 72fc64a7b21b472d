/** Plain HTTP, and a frame in another site, have no clipboard object. The older command works there. */
export function copyText(box: HTMLInputElement): boolean {
  box.select();
  // oxlint-disable-next-line typescript/no-deprecated -- see above
  return document.execCommand('copy');
}
