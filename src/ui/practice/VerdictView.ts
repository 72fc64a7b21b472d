import type { CheckedPass } from '../../course/PassChecks.ts';
import type { Verdict } from '../../exercise/verdict.ts';
import { find, setText } from '../../figure/live/dom.ts';
import { replaceIfChanged } from '../work/replaceIfChanged.ts';
import { feedback, verdictDetails, type CaseButton } from './feedback.ts';
import { LAPSED, whyLapsed } from './lapsedPass.ts';
import { sandboxTrouble } from './sandbox.ts';

const BADGES: Record<CheckedPass['state'], readonly [text: string, tone: string]> = {
  checking: ['Checking…', 'muted'],
  holds: ['✓ Passed', 'world'],
  lapsed: [LAPSED, 'wrong'],
  unchecked: ['Not checked', 'muted'],
};

/** What an exercise says of the last Run and of the saved pass, and whether that is about the editor's code. */
export class VerdictView {
  private readonly section: HTMLElement;
  private readonly caseButton: CaseButton;
  private run: { readonly code: string; readonly verdict: Verdict } | null = null;

  constructor(section: HTMLElement, caseButton: CaseButton) {
    this.section = section;
    this.caseButton = caseButton;
  }

  /** In place of a verdict. */
  say(heading: string, message: string): void {
    this.run = null;
    this.part('verdict').replaceChildren(feedback('neutral', heading, message));
    this.part('details').replaceChildren();
  }

  setRun(code: string, verdict: Verdict): void {
    this.run = { code, verdict };
    this.part('details').replaceChildren(...verdictDetails(verdict, this.caseButton));
  }

  show(code: string, pass: CheckedPass | null): void {
    if (this.run)
      replaceIfChanged(this.part('verdict'), runFeedback(this.run.verdict, this.run.code === code));
    replaceIfChanged(this.part('saved-pass'), pass ? this.aboutPass(pass, code) : []);

    const badge = this.part('passed');
    badge.hidden = !pass;
    if (!pass) return;
    const [text, tone] = BADGES[pass.state];
    setText(badge, pass.state === 'holds' && pass.code !== code ? `${text} earlier` : text);
    badge.className = `badge tone-${tone}`;
  }

  private aboutPass(pass: CheckedPass, code: string): Node[] {
    if (pass.state === 'unchecked')
      return [feedback('neutral', 'Your saved pass was not checked', sandboxTrouble(pass.error))];
    if (pass.state !== 'lapsed') return [];

    const where = pass.code === code ? 'in the editor' : 'under “Your other versions”';
    const notice = feedback('neutral', 'Your saved code no longer passes', whyLapsed(pass, where));
    // A Run of the same code has already put its verdict on the page.
    if (this.run?.code === pass.code) return [notice];
    const { verdict } = pass;
    return [
      notice,
      feedback('wrong', `The saved code: ${verdict.heading}`, verdict.message),
      ...verdictDetails(verdict, this.caseButton),
    ];
  }

  private part(name: string): HTMLElement {
    return find(this.section, `[data-${name}]`);
  }
}

/** After an edit, a failure stays as a guide to mending the code. A pass would only mislead. */
function runFeedback(verdict: Verdict, isCurrent: boolean): HTMLElement[] {
  if (verdict.kind === 'passed')
    return [
      isCurrent
        ? feedback('right', verdict.heading, verdict.message)
        : feedback('neutral', 'The code has changed', 'Run it again to check it.'),
    ];
  return [verdict, ...verdict.also].map(({ heading, message }, i) => {
    const lead = i > 0 ? 'Also: ' : isCurrent ? '' : 'Before the code changed: ';
    return feedback(isCurrent ? 'wrong' : 'neutral', lead + heading, message);
  });
}
