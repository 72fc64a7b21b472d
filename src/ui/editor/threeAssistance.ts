// Completes three.js's names in a program.
import {
  ifNotIn,
  type Completion,
  type CompletionContext,
  type CompletionResult,
} from '@codemirror/autocomplete';
import { javascriptLanguage } from '@codemirror/lang-javascript';
import type { Extension } from '@codemirror/state';
import names from 'virtual:programs/names';

const described = (detail: string, labels: string): Completion[] =>
  labels.split(' ').map((label) => ({ label, detail, boost: 1 }));

const EXPORTS = names.three.map((label) => ({ label, detail: 'three' }));
const MODULES = [...names.modules, './scene.js'].map((label) => ({ label }));
const GLOBALS = described(
  'window',
  'addEventListener requestAnimationFrame console document Math performance',
);

/** Completion does not wait for the type checker, so after a dot it offers the members of all the usual classes. */
const MEMBERS = [
  ...new Map(
    [
      ...Object.entries(names.members).map(([label, detail]) => ({ label, detail })),
      ...described('hit', 'object point distance face faceIndex instanceId normal uv'),
      ...described('event', 'clientX clientY pointerId pointerType button'),
      ...described(
        'element',
        'addEventListener getBoundingClientRect setPointerCapture style textContent hidden',
      ),
      ...described('rectangle', 'left top width height'),
      ...described('renderer', 'domElement render setAnimationLoop'),
      ...described('Picker', 'firstHitOnly visibleOnly prepare setFromEvent tolerance filter snap'),
    ].map((option) => [option.label, option]),
  ).values(),
];

function completeNames(context: CompletionContext): CompletionResult | null {
  const typed = context.matchBefore(/\w*/);
  if (!typed) return null;
  const offer = (options: readonly Completion[]): CompletionResult => ({
    from: typed.from,
    options,
    validFor: /^\w*$/,
  });
  if (context.matchBefore(/\bTHREE\.\w*/)) return offer(EXPORTS);
  if (context.matchBefore(/\bconsole\.\w*/)) return offer([{ label: 'log' }]);
  if (context.matchBefore(/\bMath\.\w*/))
    return offer(Object.getOwnPropertyNames(Math).map((label) => ({ label })));
  if (context.matchBefore(/([a-z_]\w*|[)\]])\??\.\w*/i)) return offer(MEMBERS);
  if (typed.text === '') return null;
  return offer(/^[A-Z]/.test(typed.text) ? [{ label: 'THREE', boost: 1 }, ...EXPORTS] : GLOBALS);
}

function completeModules(context: CompletionContext): CompletionResult | null {
  const typed = context.matchBefore(/\bfrom\s*['"][\w./-]*/);
  return (
    typed && {
      from: typed.from + typed.text.search(/['"]/) + 1,
      options: MODULES,
      validFor: /^[\w./-]*$/,
    }
  );
}

const NOT_A_NAME = [
  'LineComment',
  'BlockComment',
  'String',
  'TemplateString',
  'VariableDefinition',
];

export const threeAssistance: Extension = [ifNotIn(NOT_A_NAME, completeNames), completeModules].map(
  (autocomplete) => javascriptLanguage.data.of({ autocomplete }),
);
