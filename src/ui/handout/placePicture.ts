/** Puts a step's picture under its heading, in place of any that was there. */
export function placePicture(step: HTMLElement, picture: HTMLElement): void {
  step.querySelector('.step-picture')?.remove();
  const title = step.querySelector('h2')?.textContent.trim() ?? '';
  Object.assign(picture, { className: 'step-picture', role: 'img', ariaLabel: `Figure: ${title}` });
  step.querySelector('h2')?.after(picture);
}
