import { PassChecks } from '../../course/PassChecks.ts';
import { findingsIn, type Verdict } from '../../exercise/verdict.ts';
import { find, findAll, setText } from '../../figure/live/dom.ts';
import { lms } from '../scorm/lms.ts';
import { profile } from '../work/work.ts';
import type { Display, DisplayKind } from './Display.ts';
import { sandbox, sandboxTrouble } from './sandbox.ts';
import { SavedEditor } from './SavedEditor.ts';
import { VerdictView } from './VerdictView.ts';

/** Only an exercise with a saved pass starts the sandbox for this. */
const passes = new PassChecks(sandbox);

/** An explanation that comes this soon is shown with the verdict, so that the words do not change at once. */
const PATIENCE_MS = 100;

/** Brings one exercise on the page to life. */
export class ExercisePanel {
  private readonly section: HTMLElement;
  private readonly id: string;
  private readonly saved: SavedEditor;
  private readonly display: Display;
  private readonly verdicts: VerdictView;
  private isRunning = false;
  private runCount = 0;

  constructor(section: HTMLElement, kind: DisplayKind) {
    this.section = section;
    this.id = section.dataset.exercise ?? '';
    this.saved = new SavedEditor(section, this.id, {
      assistance: kind.assistance,
      onRun: () => void this.run(),
      onChange: this.showSavedWork,
    });
    this.display = kind.open(section, this.saved.editor);
    this.verdicts = new VerdictView(section, {
      words: kind.caseButton,
      show: (situation) => {
        this.display.showCase(situation);
      },
    });

    this.part('editor').addEventListener('focusin', () => {
      sandbox.warmUp(kind.runtime);
    });
    this.part('next-hint').addEventListener('click', () => {
      const total = findAll(section, '[data-hints] li').length;
      profile.changeExercise(this.id, ({ hintsShown }) => ({
        hintsShown: Math.min(total, hintsShown + 1),
      }));
      this.showSavedWork();
    });
    this.part('solution').addEventListener('toggle', () => {
      profile.changeExercise(this.id, () => ({ sawSolution: true }));
    });
    passes.addEventListener('change', this.showSavedWork);
    this.showSavedWork();
  }

  private part(name: string): HTMLElement {
    return find(this.section, `[data-${name}]`);
  }

  private async run(): Promise<void> {
    if (this.isRunning) return;
    this.isRunning = true;
    this.display.pause();
    const { code } = this.saved.editor;
    this.verdicts.say('Running…', '');
    try {
      const verdict = await sandbox.grade(this.id, code, profile.id);
      passes.saveRun(profile, this.id, code, verdict);
      if (verdict.kind === 'passed') lms?.onPass(this.id);
      await this.showOnceExplained(verdict, code);
      this.display.showRun(code, verdict);
    } catch (error) {
      this.verdicts.say('Not run', sandboxTrouble(error));
    }
    this.isRunning = false;
    // Show as much of the details as fits under the verdict.
    for (const name of ['details', 'verdict']) this.part(name).scrollIntoView({ block: 'nearest' });
  }

  /** A slow explanation follows the verdict, unless the code has been run again by then. */
  private async showOnceExplained(verdict: Verdict, code: string): Promise<void> {
    const run = ++this.runCount;
    const explaining = sandbox.explain(this.id, code, verdict).then((explained) => {
      const found = findingsIn(explained);
      if (found.length > 0)
        profile.changeExercise(this.id, ({ mistakes = [] }) => ({
          mistakes: [...new Set([...mistakes, ...found])],
        }));
      return explained;
    });
    const patience = new Promise<null>((resolve) => setTimeout(resolve, PATIENCE_MS, null));
    const explained = await Promise.race([explaining, patience]);
    this.showVerdict(explained ?? verdict, code);
    if (explained) return;
    void explaining.then((late) => {
      if (run === this.runCount && !this.isRunning) this.showVerdict(late, code);
    });
  }

  private showVerdict(verdict: Verdict, code: string): void {
    const { editor } = this.saved;
    this.verdicts.setRun(code, verdict);
    if (code === editor.code) {
      editor.markError(verdict.line, verdict.message);
      editor.showValues(verdict.turns ?? []);
    }
    this.showSavedWork();
  }

  private readonly showSavedWork = (): void => {
    const { code } = this.saved.editor;
    const { hintsShown } = profile.exercise(this.id);
    const pass = passes.of(profile, this.id);
    this.verdicts.show(code, pass);
    this.display.compareWith?.(code);
    this.saved.show(pass?.state === 'lapsed');

    const hints = findAll(this.section, '[data-hints] li');
    hints.forEach((hint, i) => (hint.hidden = i >= hintsShown));
    const hintsLeft = Math.max(0, hints.length - hintsShown);
    setText(this.part('next-hint'), `Hint (${String(hintsLeft)})`);
    this.part('next-hint').ariaDisabled = String(hintsLeft === 0);
  };
}
