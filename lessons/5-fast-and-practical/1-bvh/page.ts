// Runs the race: its first laps when the step opens, and all of them at the press of the button.
import { formatCount, openingState } from '#kit/figure';
import { find, openStepAround, setText, type FigureStore } from '#kit/page';
import { laps, type Lap } from './raceResults.ts';

const SIZES = [1e3, 3e3, 1e4, 3e4, 1e5, 3e5, 1e6];
const OPENING_LAPS = 4;

export default function mountRace(page: HTMLElement, store: FigureStore): void {
  const button = find(page, '[data-race] button');
  const status = find(page, '[data-race] [role="status"]');
  let queue: Promise<void> | undefined;

  async function race(sizes: readonly number[]): Promise<void> {
    let worker: Worker | undefined;
    laps.length = 0;
    try {
      worker = new Worker(new URL('./race.worker.ts', import.meta.url), { type: 'module' });
      for (const size of sizes) {
        setText(status, `Timing ${formatCount(size)} triangles…`);
        laps.push(await lapIn(worker, [size, openingState(store.figure, 'race')]));
        store.changed();
      }
      setText(status, '');
    } catch {
      setText(
        status,
        'The race stopped. The browser may be offline or short of memory, or may forbid workers here.',
      );
    } finally {
      worker?.terminate();
    }
  }

  // Two races at once would slow each other down.
  const start = (sizes: readonly number[]): Promise<void> =>
    store.redrawAfter((queue = (queue ?? Promise.resolve()).then(() => race(sizes))));

  store.addEventListener('change', () => {
    if (store.stepId === 'race' && !queue) void start(SIZES.slice(0, OPENING_LAPS));
  });
  button.addEventListener('click', () => {
    if (button.ariaDisabled === 'true') return;
    button.ariaDisabled = 'true';
    void start(SIZES).then(() => (button.ariaDisabled = null));
    openStepAround(button, store);
  });
  // The page may have opened at that step.
  store.changed();
}

function lapIn(worker: Worker, request: unknown): Promise<Lap> {
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<Lap>): void => {
      resolve(data);
    };
    worker.onerror = reject;
    worker.postMessage(request);
  });
}
