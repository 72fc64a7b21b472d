import {
  closeCompletion,
  selectedCompletion,
  selectedCompletionIndex,
} from '@codemirror/autocomplete';
import { Prec, type EditorState, type Extension } from '@codemirror/state';
import { keymap } from '@codemirror/view';

/** Whether the name before the cursor is finished, although the list of completions is still open. */
function isNameWhole(state: EditorState): boolean {
  const offered = selectedCompletion(state);
  const cursor = state.selection.main.head;
  const word = state.wordAt(cursor);
  if (!offered || !word) return false;
  const typed = state.sliceDoc(word.from, cursor);
  // A completion with `apply` adds more than its label, such as the rest of a loop.
  if (offered.label === typed) return !offered.apply;

  // The list does not know every name: `a` from `const { a } = triangle` must not become `add`.
  const otherCode = `${state.sliceDoc(0, word.from)} ${state.sliceDoc(word.to)}`;
  const wasChosen = selectedCompletionIndex(state) !== 0;
  return !wasChosen && otherCode.split(/[^\w$]+/).includes(typed);
}

/** After a whole name, Enter starts a new line. It must come before `autocompletion`. */
export const enterAfterWholeName: Extension = Prec.highest(
  keymap.of([
    {
      key: 'Enter',
      run: (view) => {
        if (isNameWhole(view.state)) closeCompletion(view);
        return false;
      },
    },
  ]),
);
