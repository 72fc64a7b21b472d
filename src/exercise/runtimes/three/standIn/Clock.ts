import { StandInTarget } from './events.ts';

interface Timer {
  due: number;
  readonly every: number | null;
  readonly callback: () => unknown;
}

/** Time passes only when the grader lets it, so the same program always does the same. */
export class Clock {
  now = 0;
  private lastId = 0;
  private readonly timers = new Map<number, Timer>();
  private readonly frameRequests = new Map<number, (time: number) => unknown>();

  /** What a window has for it. */
  readonly globals = {
    setTimeout: this.timerSetter(false),
    setInterval: this.timerSetter(true),
    clearTimeout: (id: number) => void this.timers.delete(id),
    clearInterval: (id: number) => void this.timers.delete(id),
    requestAnimationFrame: (callback: (time: number) => unknown) => {
      this.frameRequests.set(++this.lastId, callback);
      return this.lastId;
    },
    cancelAnimationFrame: (id: number) => void this.frameRequests.delete(id),
    queueMicrotask: (callback: () => void) => void Promise.resolve().then(callback),
    performance: { now: () => this.now, mark() {}, measure() {} },
  };

  /** Runs the timers that fall due, and then draws one frame. */
  advance(ms: number): void {
    this.now += ms;
    for (const [id, timer] of [...this.timers]) {
      if (timer.due > this.now || !this.timers.has(id)) continue;
      if (timer.every === null) this.timers.delete(id);
      else timer.due = this.now + timer.every;
      StandInTarget.attempt(timer.callback);
    }
    for (const [id, callback] of [...this.frameRequests])
      if (this.frameRequests.delete(id)) StandInTarget.attempt(() => callback(this.now));
  }

  private timerSetter(
    repeats: boolean,
  ): (callback: (...args: unknown[]) => unknown, ms?: number, ...args: unknown[]) => number {
    return (callback, ms = 0, ...args) => {
      const timer = {
        due: this.now + ms,
        every: repeats ? ms : null,
        callback: () => callback(...args),
      };
      this.timers.set(++this.lastId, timer);
      return this.lastId;
    };
  }
}
