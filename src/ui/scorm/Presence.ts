import { outermostDocument } from './findApi.ts';

/** Time enough to earn something in another window, or at another device. */
const LONGEST_MS = { withoutFocus: 30_000, withoutActivity: 5 * 60_000 };

/** Whether the student has stayed with this page, or may have been working in another browser. */
export class Presence {
  private lastActive = Date.now();
  private lastFocused = Date.now();

  constructor() {
    // The focus moves among frames without telling this one, so it has to look.
    setInterval(() => {
      if (!this.hasBeenAway && outermostDocument().hasFocus()) this.lastFocused = Date.now();
    }, 1000);
  }

  /** Stays true until the next `noteActivity`. */
  get hasBeenAway(): boolean {
    return (
      Date.now() - this.lastFocused > LONGEST_MS.withoutFocus ||
      Date.now() - this.lastActive > LONGEST_MS.withoutActivity
    );
  }

  noteActivity(): void {
    this.lastActive = this.lastFocused = Date.now();
  }
}
