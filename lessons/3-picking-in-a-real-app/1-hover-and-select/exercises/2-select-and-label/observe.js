import { label, renderer, selected } from './scene.js';

/** From the label's `left` or `top`, and its `translate(…px, …px)`, as a share of the canvas. */
function shareOf(side, axis, whole) {
  const stated = label.style[side];
  const moved =
    /translate(?:3d)?\((-?[\d.]+)px, *(-?[\d.]+)px/.exec(label.style.transform)?.[axis] ?? 0;
  return (parseFloat(stated) || 0) / (stated.endsWith('%') ? 100 : whole) + moved / whole;
}

export function observe() {
  const { clientWidth, clientHeight } = renderer.domElement;
  const { display, visibility } = getComputedStyle(label);
  const isShown = display !== 'none' && visibility !== 'hidden';
  return {
    Selected: selected?.name ?? 'nothing',
    Label: isShown ? label.textContent.trim() || 'empty' : 'hidden',
    "The label's place, in NDC": isShown
      ? [2 * shareOf('left', 1, clientWidth) - 1, 1 - 2 * shareOf('top', 2, clientHeight)]
      : 'none',
  };
}
