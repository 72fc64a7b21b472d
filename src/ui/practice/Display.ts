// How an exercise shows the student's code at work: a function in the figure, or a program on the stage.
import type { Extension } from '@codemirror/state';
import type { Verdict } from '../../exercise/verdict.ts';
import type { Editor } from '../editor/Editor.ts';

export interface Display {
  /** Before a Run, so that drawing does not slow it down. */
  pause(): void;
  showRun(code: string, verdict: Verdict): void;
  showCase(situation: object): void;
  /** Hears of each edit. */
  compareWith?(editorsCode: string): void;
}

export interface DisplayKind {
  readonly runtime: string;
  /** The editor's completions. */
  readonly assistance: Extension;
  /** The words on the button that shows a failing case. */
  readonly caseButton: string;
  open(section: HTMLElement, editor: Editor): Display;
}
