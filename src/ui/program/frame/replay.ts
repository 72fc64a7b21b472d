// Plays a graded case on the real canvas, with a pointer that the reader can see.
import { inWords, type Facts } from '../../../exercise/runtimes/three/gestures.ts';
import type { Exports } from '../../../exercise/runtimes/three/play/modules.ts';
import { playVisit } from '../../../exercise/runtimes/three/play/playVisit.ts';
import type { Launch } from '../messages.ts';
import { tell } from './tell.ts';

const ARROW =
  '<path d="M15 15v20l5.5-4.8 3.6 8.3 3.6-1.6-3.6-8.1h7.2z" fill="#fff" stroke="#171b24" stroke-width="1.6" stroke-linejoin="round"/>';
const spot = (fill: string): string =>
  `<circle cx="15" cy="15" r="13" fill="${fill}" stroke="#a310b5" stroke-width="2"/>`;

const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

export function replay(
  { visit, paceMs }: NonNullable<Launch['replay']>,
  files: Record<string, Exports>,
): Promise<Facts[]> {
  const pointer = document.documentElement.appendChild(document.createElement('div'));
  pointer.style.cssText = `position: fixed; left: -15px; top: -15px; pointer-events: none; translate: 50vw 20px; transition: translate ${String(0.8 * paceMs)}ms`;

  return playVisit(visit, files, {
    page: window,
    async wait(ms) {
      await pause(ms);
      await new Promise(requestAnimationFrame);
    },
    async resize(size) {
      const resized = new Promise((resolve) => {
        addEventListener('resize', resolve, { once: true });
      });
      tell({ kind: 'resize', size });
      await Promise.all([resized, pause(paceMs)]);
    },
    announce(gesture) {
      if (gesture.kind !== 'look') tell({ kind: 'gesture', words: inWords(gesture) });
    },
    showHand({ x, y }, { isDown, isFinger }) {
      const press = isDown ? spot('#a310b588') : isFinger ? spot('none') : '';
      pointer.innerHTML = `<svg width="44" height="44">${press}${isFinger ? '' : ARROW}</svg>`;
      pointer.style.translate = `${String(x)}px ${String(y)}px`;
      return pause(paceMs);
    },
  });
}
