/** The element that the page's own markup promises. */
// oxlint-disable-next-line typescript/no-unnecessary-type-parameters -- as in querySelector
export function find<Found extends HTMLElement = HTMLElement>(
  root: ParentNode,
  selector: string,
): Found {
  const element = root.querySelector<Found>(selector);
  if (!element) throw new Error(`The page has no ${selector}.`);
  return element;
}

export function findAll<Found extends HTMLElement = HTMLElement>(
  root: ParentNode,
  selector: string,
): Found[] {
  return [...root.querySelectorAll<Found>(selector)];
}

/** Leaves the text alone if it is the same, which spares layout and screen readers. */
export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

export function prefersReducedMotion(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}
