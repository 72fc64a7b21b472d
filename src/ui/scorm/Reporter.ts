// An LMS gives its record once, as the page opens. Reporting from that record would undo whatever another browser has
// reported since. So the reporter pauses when it knows of such a report, and after a break in which it cannot know.
import { signal, type Signal } from '@preact/signals';
import type { Assignment } from '../../course/assignment/format.ts';
import type { Connection } from '../../course/scorm/Connection.ts';
import { Scorebook, type Earned } from '../../course/scorm/Scorebook.ts';
import type { AskForScore } from './moodleScore.ts';
import { Presence } from './Presence.ts';
import { reachesLms } from './reachesLms.ts';

export type Pause = 'elsewhere' | 'break' | 'refused';

interface Setting {
  /** Null if the LMS has no way to be asked. */
  readonly askForScore: AskForScore | null;
  /** False where the work is only in memory, and would not outlive a reload. */
  readonly canReload: boolean;
}

export class Reporter {
  readonly scorebook: Scorebook;
  readonly earnsCredit: boolean;
  readonly percent: Signal<number>;
  /** Why nothing is reported any more, until the activity is opened again. */
  readonly pause = signal<Pause | null>(null);
  private readonly setting: Setting;
  private readonly presence = new Presence();
  private readonly couldReachLms = reachesLms();

  constructor(connection: Connection, assignment: Assignment, setting: Setting) {
    this.scorebook = new Scorebook(connection, assignment);
    this.earnsCredit = connection.earnsCredit;
    this.percent = signal(this.scorebook.percent);
    this.setting = setting;
    addEventListener('pagehide', () => {
      // Moodle stores only what changed, but another LMS may store the page's whole record as it finishes, however old.
      const mayBeOld = this.pause.peek() !== null || this.presence.hasBeenAway;
      if (setting.askForScore || !mayBeOld) connection.finish();
    });
    // A page that comes back from the browser's history has finished with the LMS.
    addEventListener('pageshow', ({ persisted }) => {
      if (persisted) this.pause.value = 'break';
    });
  }

  /** Call it whenever the student does anything. */
  noteActivity(): void {
    this.pauseAfterBreak();
    this.presence.noteActivity();
  }

  report(earned: readonly Earned[]): void {
    const { scorebook, setting } = this;
    this.pauseAfterBreak();
    if (!this.isReporting || !scorebook.hasNews(earned)) return;
    const before = scorebook.percent;
    const stored = setting.askForScore ? setting.askForScore() : before;
    if (stored !== null && stored > before && setting.canReload) this.pauseBehind(stored);
    // Moodle does not send again what it once failed to send, so a second try here would only seem to work.
    else if (stored === null || !scorebook.record(earned, stored)) this.pause.value = 'refused';
    else {
      this.percent.value = Math.max(scorebook.percent, stored);
      if (scorebook.percent > before) void this.checkArrival(before);
    }
  }

  private get isReporting(): boolean {
    return this.earnsCredit && this.pause.peek() === null;
  }

  /** It is better to ask for the reload now than after a pass, when the student may close the tab. */
  private pauseAfterBreak(): void {
    const { scorebook, setting } = this;
    if (!this.presence.hasBeenAway || !this.isReporting || !setting.canReload) return;
    if (scorebook.possible === 0 || scorebook.percent === 100) return;
    const stored = setting.askForScore?.();
    // With no network, a reload would only take the page away.
    if (stored === null || stored === scorebook.percent) return;
    if (stored !== undefined && stored > scorebook.percent) this.pauseBehind(stored);
    else this.pause.value = 'break';
  }

  private pauseBehind(storedPercent: number): void {
    this.percent.value = storedPercent;
    this.pause.value = 'elsewhere';
  }

  private async checkArrival(percentBefore: number): Promise<void> {
    if (!(await this.couldReachLms) || (await reachesLms())) return;
    this.percent.value = percentBefore;
    this.pause.value = 'refused';
  }
}
