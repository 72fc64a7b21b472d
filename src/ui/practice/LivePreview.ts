import type { Case } from '../../exercise/situation.ts';
import { isFault } from '../../exercise/worker/SandboxClient.ts';
import { verdictOfFault, type Verdict } from '../../exercise/verdict.ts';
import { find, setText } from '../../figure/live/dom.ts';
import type { PickDetail, SecondTraceDetail } from '../../figure/live/events.ts';
import { helperAssistance } from '../editor/assistance.ts';
import type { Display, DisplayKind } from './Display.ts';
import { latestOnly } from './latestOnly.ts';
import { sandbox } from './sandbox.ts';

/** Runs the student's code on each pick of the figure, and draws what it returns. */
class LivePreview implements Display {
  private readonly figure: HTMLElement = find(document, '.figure');
  private readonly exerciseId: string;
  private readonly stepId: string;
  private readonly readout: HTMLElement;
  private code: string | null = null;

  constructor(section: HTMLElement) {
    this.exerciseId = section.dataset.exercise ?? '';
    this.stepId = section.id;
    this.readout = find(section, '[data-live]');
    const update = latestOnly((pick: PickDetail) => this.update(pick));
    this.figure.addEventListener('picklab:pick', ({ detail }) => {
      if (detail.stepId === this.stepId) update(detail);
    });
  }

  pause(): void {
    this.code = null;
    this.readout.hidden = true;
  }

  showRun(code: string, verdict: Verdict): void {
    this.code = canBeDrawn(verdict) ? code : null;
    this.readout.hidden = true;
    this.draw(null);
    if (this.code !== null) this.show({});
  }

  /** It does not take the figure away from another step. */
  followQuietly(code: string): void {
    this.code = code;
    if (this.readout.closest('.is-current')) this.show({});
  }

  /** The figure goes on showing the code that was run, which helps to mend it. Say so once they differ. */
  compareWith(editorsCode: string): void {
    setText(
      find(this.readout, '[data-live-title]'),
      editorsCode === this.code ? 'In the figure now' : 'In the figure: your earlier code',
    );
  }

  showCase(situation: object): void {
    this.show({ given: null, ...situation });
  }

  private show(changes: object): void {
    this.figure.dispatchEvent(
      new CustomEvent('picklab:show', { detail: { stepId: this.stepId, changes } }),
    );
  }

  private async update({ state, trace }: PickDetail): Promise<void> {
    const { code } = this;
    if (code === null) return;
    // An exercise's step has a situation for its state.
    const result = await sandbox
      .run('preview', this.exerciseId, code, state as unknown as Case, trace)
      .catch(() => null);
    if (code !== this.code || !result) return;

    const preview = isFault(result)
      ? { got: verdictOfFault(result).heading, expected: '—', isRight: false, trace: null }
      : result;
    // Slow code would hold up the next Run, at every move of the pointer.
    if (isFault(result) && result.kind !== 'thrown') this.code = null;
    this.readout.hidden = false;
    this.readout.dataset.live = preview.isRight ? 'right' : 'wrong';
    // A right answer may look different, such as a direction of another length.
    const isAlsoRight = preview.isRight && preview.got !== preview.expected;
    setText(find(this.readout, '[data-got]'), preview.got + (isAlsoRight ? ' is right too' : ''));
    setText(find(this.readout, '[data-expected]'), preview.expected);
    this.draw(preview.trace && { label: 'yours', trace: preview.trace });
  }

  private draw(detail: SecondTraceDetail): void {
    if (this.figure.dataset.currentStep !== this.stepId) return;
    this.figure.dispatchEvent(new CustomEvent('picklab:second-trace', { detail }));
  }
}

/** The function ran, and it did not have to be stopped. */
function canBeDrawn({ kind, failingCase }: Verdict): boolean {
  return (
    kind === 'passed' || (failingCase !== null && (failingCase.got !== null || kind === 'thrown'))
  );
}

export const IN_THE_FIGURE: DisplayKind = {
  runtime: 'plain',
  assistance: helperAssistance,
  caseButton: 'Show this case in the figure',
  open(section, editor) {
    const preview = new LivePreview(section);
    // Probes show what is wrong with the code, which is worth seeing before the first Run.
    if (section.dataset.hasProbes !== undefined) preview.followQuietly(editor.code);
    return preview;
  },
};
