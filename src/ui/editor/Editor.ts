import {
  autocompletion,
  closeBrackets,
  closeBracketsKeymap,
  insertBracket,
} from '@codemirror/autocomplete';
import {
  defaultKeymap,
  history,
  historyKeymap,
  indentWithTab,
  isolateHistory,
  undo,
  undoDepth,
} from '@codemirror/commands';
import { javascript } from '@codemirror/lang-javascript';
import { bracketMatching, indentOnInput } from '@codemirror/language';
import { setDiagnostics } from '@codemirror/lint';
import { Transaction, type Extension } from '@codemirror/state';
import { EditorView, keymap, lineNumbers } from '@codemirror/view';
import type { LineValue } from '../../exercise/verdict.ts';
import { enterAfterWholeName } from './enterAfterWholeName.ts';
import { lineValues, setValues } from './lineValues.ts';
import { editorTheme } from './theme.ts';

export interface EditorOptions {
  readonly label: string;
  /** Buttons that each type their own text. */
  readonly symbolRow: HTMLElement;
  /** Completions and types. */
  readonly assistance: Extension;
  onEdit(code: string): void;
  onRun(): void;
}

const TAB_LEAVES_MS = 10_000;

export class Editor {
  private readonly view: EditorView;

  /** It takes the place of whatever is in `holder`, and its focus. */
  constructor(holder: HTMLElement, code: string, options: EditorOptions) {
    const run = (): boolean => {
      options.onRun();
      return true;
    };
    const hadFocus = holder.contains(document.activeElement);
    holder.replaceChildren();
    this.view = new EditorView({
      parent: holder,
      doc: code,
      extensions: [
        keymap.of([
          { key: 'Mod-Enter', run },
          { key: 'Ctrl-Enter', run },
          ...closeBracketsKeymap,
          ...defaultKeymap,
          ...historyKeymap,
          indentWithTab,
        ]),
        [history(), lineNumbers(), EditorView.lineWrapping, indentOnInput(), bracketMatching()],
        [
          javascript({ typescript: true }),
          closeBrackets(),
          enterAfterWholeName,
          autocompletion({ icons: false }),
          lineValues,
          options.assistance,
          editorTheme,
        ],
        EditorView.contentAttributes.of({
          'aria-label': options.label,
          autocorrect: 'off',
          autocapitalize: 'off',
          spellcheck: 'false',
          tabindex: '0',
        }),
        EditorView.domEventObservers({
          // Someone who is tabbing through the page goes on, until they type or click here.
          focus: ({ relatedTarget }, view) => {
            if (relatedTarget) view.setTabFocusMode(TAB_LEAVES_MS);
          },
          click: (_, view) => {
            view.setTabFocusMode(0);
          },
          // CodeMirror frees Tab only after an Esc that had nothing else to do, such as closing a list.
          keydown: ({ key }, view) => {
            if (key === 'Escape') view.setTabFocusMode(TAB_LEAVES_MS);
          },
        }),
        EditorView.updateListener.of(({ docChanged, transactions }) => {
          if (docChanged && !transactions.some((change) => change.annotation(Transaction.remote)))
            options.onEdit(this.code);
        }),
      ],
    });
    this.bindSymbols(options.symbolRow);
    if (hadFocus) {
      this.view.focus();
      this.view.setTabFocusMode(TAB_LEAVES_MS);
    }
  }

  get code(): string {
    return this.view.state.doc.toString();
  }

  get canUndo(): boolean {
    return undoDepth(this.view.state) > 0;
  }

  /** One step of undo brings the old code back. */
  replace(code: string, { isEdit = true } = {}): void {
    this.view.dispatch({
      changes: { from: 0, to: this.view.state.doc.length, insert: code },
      annotations: [isolateHistory.of('full'), Transaction.remote.of(!isEdit)],
    });
    this.markError(null, '');
  }

  undo(): void {
    undo(this.view);
  }

  focus(): void {
    this.view.focus();
  }

  /** Underlines a line, counted from 1. Null clears it. */
  markError(lineNumber: number | null, message: string): void {
    const { state } = this.view;
    const lines =
      lineNumber === null
        ? []
        : [state.doc.line(Math.max(1, Math.min(lineNumber, state.doc.lines)))];
    const marks = lines.map(({ to, text }) => ({
      from: to - text.trimStart().length,
      to,
      severity: 'error' as const,
      message: message.replaceAll('`', ''),
    }));
    this.view.dispatch(setDiagnostics(state, marks));
  }

  showValues(turns: readonly (readonly LineValue[])[]): void {
    this.view.dispatch({ effects: setValues.of({ turns, turn: 0 }) });
  }

  private bindSymbols(row: HTMLElement): void {
    // Keep the focus in the editor, or a phone would close its keyboard.
    row.addEventListener('mousedown', (event) => {
      event.preventDefault();
    });
    row.addEventListener('click', ({ target }) => {
      if (!(target instanceof HTMLButtonElement)) return;
      const { state } = this.view;
      const symbol = target.textContent;
      this.view.dispatch(
        insertBracket(state, symbol) ??
          state.update(state.replaceSelection(symbol), { userEvent: 'input.type' }),
      );
      this.view.focus();
    });
  }
}
