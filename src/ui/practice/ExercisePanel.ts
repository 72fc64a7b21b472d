import { PassChecks } from '../../course/PassChecks.ts';
import { keeping } from '../../course/Profile.ts';
import type { Verdict } from '../../exercise/verdict.ts';
import { find, findAll, setText } from '../../figure/live/dom.ts';
import { Editor } from '../editor/Editor.ts';
import { onStoredElsewhere, profile } from '../work/work.ts';
import { LivePreview } from './LivePreview.ts';
import { sandbox, sandboxTrouble } from './sandbox.ts';
import { showVersions } from './showVersions.ts';
import { VerdictView } from './VerdictView.ts';

/** Only an exercise with a saved pass starts the sandbox for this. */
const passes = new PassChecks(sandbox);

/** Brings one exercise on the page to life. */
export class ExercisePanel {
  private readonly section: HTMLElement;
  private readonly id: string;
  private readonly starter: string;
  private readonly editor: Editor;
  private readonly preview: LivePreview;
  private readonly verdicts: VerdictView;
  /** The stored draft as this tab last knew it. */
  private knownDraft: string | null;
  private isRunning = false;

  constructor(section: HTMLElement) {
    this.section = section;
    this.id = section.dataset.exercise ?? '';
    this.preview = new LivePreview(this.id, section);
    this.verdicts = new VerdictView(section, (situation) => {
      this.preview.load(situation);
    });
    this.knownDraft = profile.exercise(this.id).draft?.code ?? null;

    const holder = this.part('editor');
    this.starter = find(holder, 'pre').textContent;
    this.editor = new Editor(holder, this.knownDraft ?? this.starter, {
      label: `Your code for “${section.dataset.title ?? ''}”`,
      symbolRow: this.part('symbols'),
      onEdit: (code) => {
        profile.saveDraft(this.id, code, this.knownDraft);
        this.knownDraft = code;
        this.showSavedWork();
      },
      onRun: () => void this.run(),
    });
    holder.addEventListener('focusin', () => {
      sandbox.warmUp();
    });

    // Probes show what is wrong with the code, which is worth seeing before the first Run.
    if (section.dataset.hasProbes !== undefined) this.preview.followQuietly(this.editor.code);

    this.bindButtons();
    onStoredElsewhere(profile.keyOf('exercise', this.id), () => {
      this.adoptStoredDraft();
    });
    passes.addEventListener('change', () => {
      this.showSavedWork();
    });
    this.showSavedWork();
  }

  private part(name: string): HTMLElement {
    return find(this.section, `[data-${name}]`);
  }

  private bindButtons(): void {
    const actions: Record<string, () => void> = {
      run: () => void this.run(),
      'next-hint': () => {
        const total = findAll(this.section, '[data-hints] li').length;
        profile.changeExercise(this.id, ({ hintsShown }) => ({
          hintsShown: Math.min(total, hintsShown + 1),
        }));
      },
      restart: () => {
        this.replaceCode(this.starter);
      },
      undo: () => {
        this.editor.undo();
      },
    };
    for (const [name, action] of Object.entries(actions)) {
      this.part(name).addEventListener('click', () => {
        action();
        this.showSavedWork();
      });
    }
    this.part('solution').addEventListener('toggle', () => {
      profile.changeExercise(this.id, () => ({ sawSolution: true }));
    });
  }

  /** Undo brings the old code back, but only until a reload. So it is also kept. */
  private replaceCode(code: string): void {
    if (this.editor.code !== this.starter) {
      profile.changeExercise(this.id, ({ draft, kept }) => ({
        kept: keeping(kept, draft, 'replaced'),
      }));
    }
    this.editor.replace(code);
  }

  private adoptStoredDraft(): void {
    const draft = profile.exercise(this.id).draft?.code ?? null;
    if (draft !== this.knownDraft) {
      this.knownDraft = draft;
      this.editor.replace(draft ?? this.starter, { isEdit: false });
    }
    this.showSavedWork();
  }

  private async run(): Promise<void> {
    if (this.isRunning) return;
    this.isRunning = true;
    this.preview.pause();
    const { code } = this.editor;
    this.verdicts.say('Running…', '');
    try {
      this.takeVerdict(await sandbox.grade(this.id, code, profile.id), code);
    } catch (error) {
      this.verdicts.say('Not run', sandboxTrouble(error));
    }
    this.isRunning = false;
    // Show as much of the details as fits under the verdict.
    for (const name of ['details', 'verdict']) this.part(name).scrollIntoView({ block: 'nearest' });
  }

  private takeVerdict(verdict: Verdict, code: string): void {
    const { message, line, mistake } = verdict;
    passes.saveRun(profile, this.id, code, verdict);
    if (mistake !== null)
      profile.changeExercise(this.id, ({ mistakes = [] }) => ({
        mistakes: [...new Set([...mistakes, mistake])],
      }));

    this.verdicts.setRun(code, verdict);
    if (code === this.editor.code) this.editor.markError(line, message);
    this.preview.follow(canBeDrawn(verdict) ? code : null);
    this.showSavedWork();
  }

  private showSavedWork(): void {
    const work = profile.exercise(this.id);
    const pass = passes.of(profile, this.id);
    this.verdicts.show(this.editor.code, pass);
    this.preview.compareWith(this.editor.code);
    this.part('undo').ariaDisabled = String(!this.editor.canUndo);

    const hints = findAll(this.section, '[data-hints] li');
    hints.forEach((hint, i) => (hint.hidden = i >= work.hintsShown));
    const hintsLeft = Math.max(0, hints.length - work.hintsShown);
    setText(this.part('next-hint'), `Hint (${String(hintsLeft)})`);
    this.part('next-hint').ariaDisabled = String(hintsLeft === 0);

    showVersions(this.part('versions'), work, pass?.state === 'lapsed', (code) => {
      this.replaceCode(code);
      this.editor.focus();
    });
  }
}

/** The function ran, and it did not have to be stopped. */
function canBeDrawn({ kind, failingCase }: Verdict): boolean {
  return (
    kind === 'passed' || (failingCase !== null && (failingCase.got !== null || kind === 'thrown'))
  );
}
