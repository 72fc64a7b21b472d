// Plays a case at a running program: in the grader's stand-in for a page, or in the real frame.
import { multiply, transformPoint, type Mat4 } from '../../../../picker/matrix.ts';
import { ndcToScreen, type Size } from '../../../../picker/screen.ts';
import type { Vec2 } from '../../../../picker/vector.ts';
import type { Aim, Facts, Gesture, Visit } from '../gestures.ts';
import { Hand, type Page } from './Hand.ts';
import type { Exports } from './modules.ts';

/** What differs between the two. */
export interface Theatre {
  readonly page: Page;
  /** Lets at least one frame be drawn. Rejects if the program has thrown. */
  wait(ms: number): Promise<void>;
  resize(size: Size): Promise<void>;
  /** Before each gesture. */
  announce?(gesture: Gesture, index: number): void;
  /** Before the hand arrives at `client`, and after it presses or lets go. */
  showHand?(client: Vec2, hand: Hand): Promise<void>;
}

interface Camera {
  readonly projectionMatrix: { readonly elements: Mat4 };
  readonly matrixWorldInverse: { readonly elements: Mat4 };
}

const FRAME_MS = 16;
/** A program may put work off for a frame, or throttle it. It gets two such waits before each look. */
const GRACE_MS = 120;

/** `files` are the exports of the program's modules. */
export async function playVisit(
  { gestures }: Visit,
  files: Readonly<Record<string, Exports>>,
  theatre: Theatre,
): Promise<Facts[]> {
  const { page } = theatre;
  const hand = new Hand(page);
  const camera = files['scene.js']?.camera as Camera;
  const observe = files['observe.js']?.observe as (() => Facts) | undefined;
  const looks: Facts[] = [];

  const act = async (action: () => void): Promise<void> => {
    action();
    await theatre.showHand?.(hand.client, hand);
    await theatre.wait(FRAME_MS);
  };
  const goTo = async (client: Vec2): Promise<void> => {
    await theatre.showHand?.(client, hand);
    hand.moveTo({ x: Math.round(client.x), y: Math.round(client.y) });
    await theatre.wait(FRAME_MS);
  };

  await theatre.wait(FRAME_MS);
  for (const [index, gesture] of [...gestures, { kind: 'look' } as const].entries()) {
    theatre.announce?.(gesture, index);
    if (gesture.kind === 'look') {
      for (const ms of [GRACE_MS, GRACE_MS]) await theatre.wait(ms);
      looks.push(observe?.() ?? {});
    } else if ('aim' in gesture) {
      const { kind, aim } = gesture;
      const [from, to] = [hand.client, clientOf(aim, hand.client, camera, page)];
      if (kind === 'drag') await goTo({ x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 });
      else hand.isFinger = kind === 'tap' || kind === 'touch';
      await goTo(to);
      if (kind !== 'move' && kind !== 'drag') await act(hand.down.bind(hand));
      if (kind === 'click' || kind === 'tap') await act(hand.up.bind(hand));
    } else if (gesture.kind === 'resize') {
      await theatre.resize(gesture.size);
      await theatre.wait(FRAME_MS);
    } else {
      await act(() => {
        doWithoutAiming(gesture, hand, page);
      });
    }
  }
  return looks;
}

function doWithoutAiming(gesture: Gesture, hand: Hand, page: Page): void {
  if (gesture.kind === 'release') hand.up();
  if (gesture.kind === 'cancel') hand.cancel();
  if (gesture.kind === 'key') {
    const details = { key: gesture.key, code: gesture.key, bubbles: true, cancelable: true };
    for (const type of ['keydown', 'keyup'])
      page.document.body.dispatchEvent(new page.KeyboardEvent(type, details));
  }
  if (gesture.kind === 'scroll') {
    // The page fits its window, until it is given something to scroll to.
    page.document.body.style.paddingBottom = '100vh';
    page.scrollTo(0, gesture.y);
  }
}

/** A world point is aimed at where it was last drawn. */
function clientOf(aim: Aim, from: Vec2, camera: Camera, { document }: Page): Vec2 {
  if ('by' in aim) return { x: from.x + aim.by.x, y: from.y + aim.by.y };
  const element = document.querySelector('selector' in aim ? aim.selector : 'canvas');
  const rect = (element ?? document.body).getBoundingClientRect();
  const clipFromWorld = multiply(
    camera.projectionMatrix.elements,
    camera.matrixWorldInverse.elements,
  );
  const ndc = 'selector' in aim ? { x: 0, y: 0 } : transformPoint(clipFromWorld, aim.worldPoint);
  const pixel = ndcToScreen(ndc, rect);
  return { x: rect.left + pixel.x, y: rect.top + pixel.y };
}
