// Types and spaces under the pointer, and type errors as hints. TypeScript is large, so it is fetched only
// once the reader has typed something.
import { Prec, StateEffect, StateField, type Extension } from '@codemirror/state';
import {
  activateHover,
  Decoration,
  EditorView,
  hoverTooltip,
  keymap,
  type Tooltip,
} from '@codemirror/view';
import type { Description, Remark, Setting } from '../../exercise/typing/setting.ts';
import { element } from '../forms/elements.ts';
import type { TypeQuestion } from './types.worker.ts';

const PAUSE_MS = 700;

let worker: Worker | undefined;

function ask<Answer>(question: TypeQuestion): Promise<Answer | null> {
  worker ??= new Worker(new URL('./types.worker.ts', import.meta.url), { type: 'module' });
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(question, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }: MessageEvent<Answer | null>) => {
      port1.close();
      resolve(data);
    };
  });
}

const setHints = StateEffect.define<readonly Remark[]>();
const UNDERLINE = Decoration.mark({ class: 'type-hint' });

const hints = StateField.define<readonly Remark[]>({
  create: () => [],
  update: (shown, { changes, effects }) =>
    effects.findLast((effect) => effect.is(setHints))?.value ??
    shown
      .filter(({ from, to }) => !changes.touchesRange(from, to))
      .map(({ from, to, text }) => ({ from: changes.mapPos(from), to: changes.mapPos(to), text })),
  provide: (field) =>
    EditorView.decorations.from(field, (shown) =>
      Decoration.set(
        shown.filter(({ from, to }) => from < to).map(({ from, to }) => UNDERLINE.range(from, to)),
        true,
      ),
    ),
});

async function tooltipAt(
  view: EditorView,
  offset: number,
  setting: Setting,
): Promise<Tooltip | null> {
  if (!worker) return null;
  const name = await ask<Description>({ setting, code: view.state.doc.toString(), offset });
  const here = view.state.field(hints).filter(({ from, to }) => from <= offset && offset <= to);
  const place = name ?? here[0];
  if (!place) return null;
  const dom = element(
    'div',
    'type-card',
    name ? element('pre', '', name.text) : '',
    name?.space ? element('p', `space tone-${name.space.tone}`, name.space.words) : '',
    ...here.map(({ text }) => element('p', '', element('b', '', 'Hint: '), text)),
  );
  return { pos: place.from, end: place.to, above: true, create: () => ({ dom }) };
}

const theme = EditorView.theme({
  '.type-hint': {
    textDecoration: 'underline dotted 2px var(--tone-screen)',
    textUnderlineOffset: '3px',
  },
  '.type-card': { padding: '0.35rem 0.6rem' },
  '.type-card pre': {
    maxHeight: '10rem',
    overflow: 'hidden',
    font: 'inherit',
    whiteSpace: 'pre-wrap',
  },
  '.type-card p': { font: '0.8rem / 1.45 var(--font-ui)' },
  '.type-card .space': { color: 'var(--tone)', fontWeight: 620 },
});

export function typeHelp(setting: Setting): Extension {
  let pause: ReturnType<typeof setTimeout> | undefined;
  async function check(view: EditorView): Promise<void> {
    const { doc } = view.state;
    const found = await ask<Remark[]>({ setting, code: doc.toString() });
    if (view.state.doc === doc) view.dispatch({ effects: setHints.of(found ?? []) });
  }
  const showAtCursor = (view: EditorView): boolean => {
    activateHover(view, view.state.selection.main.head, 1);
    return true;
  };
  return [
    hints,
    hoverTooltip((view, offset) => tooltipAt(view, offset, setting), { hideOnChange: true }),
    Prec.high(keymap.of([{ key: 'Mod-i', run: showAtCursor }])),
    EditorView.updateListener.of(({ docChanged, transactions, view }) => {
      const isTyped = transactions.some(
        (it) => it.isUserEvent('input') || it.isUserEvent('delete'),
      );
      if (!docChanged || !(isTyped || worker)) return;
      clearTimeout(pause);
      pause = setTimeout(() => void check(view), PAUSE_MS);
    }),
    theme,
  ];
}
