// Completion and signatures for the helpers.
import {
  completeFromList,
  ifNotIn,
  type CompletionContext,
  type CompletionResult,
} from '@codemirror/autocomplete';
import { javascriptLanguage } from '@codemirror/lang-javascript';
import { syntaxTree } from '@codemirror/language';
import type { EditorState, Extension } from '@codemirror/state';
import { showPanel, type EditorView, type Panel } from '@codemirror/view';
import { HELPER_TYPES, HELPERS } from '../../exercise/runtimes/plain/helperSource.ts';
import { element } from '../forms/elements.ts';

const NOT_A_NAME = [
  'LineComment',
  'BlockComment',
  'String',
  'TemplateString',
  'PropertyName',
  '.',
  '?.',
  'VariableDefinition',
  'PropertyDefinition',
];

const completeNames = completeFromList([
  ...HELPERS.map(({ name, signature, meaning }) => ({
    label: name,
    detail: signature,
    info: meaning,
    boost: 1,
  })),
  ...Object.entries(HELPER_TYPES).map(([name, type]) => ({ label: name, detail: type })),
  ...['Math', 'console'].map((label) => ({ label })),
]);

const FIELDS_OF: Partial<Record<string, string[]>> = {
  Math: ['abs', 'min', 'max', 'sqrt', 'hypot', 'sign', 'floor', 'round', 'tan', 'PI'],
  console: ['log'],
};
const VECTOR_FIELDS = ['x', 'y', 'z', 'w', 'origin', 'direction', 'width', 'height'];

/** Completion does not wait for the type checker, so after a dot it offers the fields of all our types. */
function completeFields(context: CompletionContext): CompletionResult | null {
  const access = context.matchBefore(/(?:[a-z_]\w*|\))\.\w*/i);
  if (!access) return null;
  const [owner = '', typed = ''] = access.text.split('.');
  const fields = Object.hasOwn(FIELDS_OF, owner) ? FIELDS_OF[owner] : undefined;
  return {
    from: context.pos - typed.length,
    options: (fields ?? VECTOR_FIELDS).map((label) => ({ label })),
    validFor: /^\w*$/,
  };
}

/** The signature of the innermost helper call around the cursor, with the current parameter in bold. */
function signatureAt(state: EditorState): (Node | string)[] {
  const cursor = state.selection.main.head;
  const walker = syntaxTree(state).cursorAt(cursor, -1);
  do {
    const { node } = walker;
    const callee = node.name === 'ArgList' && node.prevSibling;
    const isClosed = cursor === node.to && node.lastChild?.name === ')';
    const helper =
      callee &&
      !isClosed &&
      HELPERS.find(({ name }) => name === state.sliceDoc(callee.from, callee.to));
    if (!helper) continue;

    const current = node.getChildren(',').filter(({ to }) => to <= cursor).length;
    const [parameters = '', result = ''] = helper.signature.slice(1).split(')');
    const parts = parameters
      .split(', ')
      .flatMap((text, i) => [i > 0 ? ', ' : '', i === current ? element('b', '', text) : text]);
    return [`${helper.name}(`, ...parts, `)${result}`];
  } while (walker.parent());
  return [];
}

/** A line under the code. Unlike a tooltip, it covers nothing. */
function signaturePanel({ state }: EditorView): Panel {
  const dom = element('div', 'signature', ...signatureAt(state));
  return {
    dom,
    update: (update) => {
      dom.replaceChildren(...signatureAt(update.state));
    },
  };
}

export const helperAssistance: Extension = [
  javascriptLanguage.data.of({ autocomplete: ifNotIn(NOT_A_NAME, completeNames) }),
  javascriptLanguage.data.of({
    autocomplete: ifNotIn(['LineComment', 'BlockComment', 'String'], completeFields),
  }),
  showPanel.of(signaturePanel),
];
