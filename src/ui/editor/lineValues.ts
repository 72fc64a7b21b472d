// Shows what each variable held in the failing case beside its line, one turn of a loop at a time.
import { StateEffect, StateField, type EditorState, type Extension } from '@codemirror/state';
import {
  Decoration,
  EditorView,
  showPanel,
  type DecorationSet,
  type Panel,
} from '@codemirror/view';
import type { LineValue } from '../../exercise/verdict.ts';
import { button, element } from '../forms/elements.ts';

export interface ShownValues {
  readonly turns: readonly (readonly LineValue[])[];
  readonly turn: number;
}

const NONE: ShownValues = { turns: [], turn: 0 };

export const setValues = StateEffect.define<ShownValues>();

/** They are values of the code that was run, so an edit takes them away. */
const shownValues = StateField.define<ShownValues>({
  create: () => NONE,
  update: (shown, { docChanged, effects }) =>
    effects.findLast((effect) => effect.is(setValues))?.value ?? (docChanged ? NONE : shown),
});

/** A line that did not run in this turn keeps its latest values, and is dimmed. */
function decorate(state: EditorState): DecorationSet {
  const { turns, turn } = state.field(shownValues);
  const latest = new Map(
    turns.slice(0, turn + 1).flatMap((values, when) =>
      values.map(({ line }) => {
        const here = values.filter((other) => other.line === line);
        return [line, { here, isEarlier: when < turn }] as const;
      }),
    ),
  );
  const lines = [...latest].filter(([line]) => line <= state.doc.lines);
  return Decoration.set(
    lines.map(([line, { here, isEarlier }]) =>
      // The style sheet draws this, so it is never selected or copied with the code.
      Decoration.line({
        class: isEarlier ? 'has-earlier-values' : '',
        attributes: {
          'data-values': here.map(({ name, value }) => `${name}: ${value}`).join(' · '),
        },
      }).range(state.doc.line(line).from),
    ),
    true,
  );
}

function stepper(view: EditorView): Panel {
  const show = (shown: ShownValues): void => {
    view.dispatch({ effects: setValues.of(shown) });
  };
  const slider = Object.assign(element('input', ''), { type: 'range', ariaLabel: 'Turn' });
  slider.addEventListener('input', () => {
    show({ ...view.state.field(shownValues), turn: slider.valueAsNumber });
  });
  const hide = button('Hide', () => {
    show(NONE);
    view.focus();
  });
  hide.className = 'tool';
  const caption = element('span', '');
  const update = (): void => {
    const { turns, turn } = view.state.field(shownValues);
    const place = `turn ${String(turn + 1)} of ${String(turns.length)}`;
    caption.textContent = `Your values in the failing case${turns.length > 1 ? `, ${place}` : ''}`;
    Object.assign(slider, { max: turns.length - 1, hidden: turns.length < 2 });
    Object.assign(slider, { value: turn, ariaValueText: place });
  };
  update();
  return { dom: element('div', 'stepper', caption, slider, hide), update };
}

const theme = EditorView.theme({
  '.cm-line[data-values]::after': {
    content: 'attr(data-values)',
    display: 'inline-block',
    marginLeft: '2ch',
    padding: '0 0.4em',
    borderRadius: '0.3em',
    background: 'color-mix(in srgb, var(--tone-yours) 9%, transparent)',
    color: 'var(--tone-yours)',
    fontSize: '0.88em',
    overflowWrap: 'anywhere',
  },
  '.cm-line.has-earlier-values::after': { background: 'none', color: 'var(--tone-muted)' },
  '.stepper': {
    display: 'flex',
    flexWrap: 'wrap',
    alignItems: 'center',
    columnGap: '0.6rem',
    paddingInline: '0.6rem 0.2rem',
    font: '0.78rem / 1.4 var(--font-ui)',
    fontVariantNumeric: 'tabular-nums',
  },
  '.stepper input': { flex: '1 0 7rem', minHeight: '1.6rem', accentColor: 'var(--tone-yours)' },
  '.stepper .tool': { marginLeft: 'auto' },
});

export const lineValues: Extension = [
  shownValues,
  EditorView.decorations.compute([shownValues], decorate),
  showPanel.from(shownValues, ({ turns }) => (turns.flat().length > 0 ? stepper : null)),
  theme,
];
