import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { newWriting, withItemChanged, type ItemsChange } from '../../../course/assignment/edits.ts';
import { MOST, type Item, type WrittenItem } from '../../../course/assignment/format.ts';
import { ask } from '../../forms/ask.ts';
import { Button } from '../../forms/Button.tsx';
import { TextArea } from '../../forms/Fields.tsx';
import { PointsField } from './PointsField.tsx';

const LABELS = {
  written: 'Written question',
  report: 'Report template: a line that starts with # opens a section',
};

interface Props {
  readonly items: readonly Item[];
  readonly onInput: (change: ItemsChange) => void;
}

export function WritingItems({ items, onInput }: Props): JSX.Element {
  const rows = useRef<HTMLDivElement>(null);
  const add = (kind: WrittenItem['kind']): void => {
    onInput((stored) => [...stored, newWriting(kind)]);
    requestAnimationFrame(() => rows.current?.lastElementChild?.querySelector('textarea')?.focus());
  };
  return (
    <>
      <div ref={rows} class="stack">
        {items.map((item) => 'text' in item && <Row key={item.id} item={item} onInput={onInput} />)}
      </div>
      <div class="toolbar">
        <Button
          onClick={() => {
            add('written');
          }}
        >
          Add a written question
        </Button>
        {!items.some(({ kind }) => kind === 'report') && (
          <Button
            onClick={() => {
              add('report');
            }}
          >
            Add a report
          </Button>
        )}
      </div>
    </>
  );
}

function Row({
  item,
  onInput,
}: Pick<Props, 'onInput'> & { readonly item: WrittenItem }): JSX.Element {
  const askToRemove = (): void => {
    ask(
      'Remove it?',
      'If students have answered it, edit its words instead. Answers and marks do not pass to a new question.',
      [
        [
          'Remove it',
          () => {
            onInput((stored) => stored.filter(({ id }) => id !== item.id));
          },
        ],
      ],
    );
  };
  return (
    <div class="row">
      <TextArea
        label={LABELS[item.kind]}
        value={item.text}
        maxLength={MOST.text}
        onInput={(text) => {
          onInput((stored) => withItemChanged(stored, item, { text }));
        }}
      />
      <PointsField
        value={item.points}
        onInput={(points) => {
          onInput((stored) => withItemChanged(stored, item, { points }));
        }}
      />
      <Button onClick={askToRemove}>Remove…</Button>
    </div>
  );
}
