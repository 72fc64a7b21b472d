import type { JSX } from 'preact';
import { newPart } from '../../../course/assignment/edits.ts';
import { MOST, type Assignment } from '../../../course/assignment/format.ts';
import type { CourseData } from '../../assignment/courseData.ts';
import { Button } from '../../forms/Button.tsx';
import { Checkbox, TextArea, TextField } from '../../forms/Fields.tsx';
import { library } from '../library.ts';
import type { DueProblems } from './DueField.tsx';
import { PartEditor } from './PartEditor.tsx';

interface Props {
  readonly draft: Assignment;
  readonly course: CourseData;
  readonly dueProblems: DueProblems;
}

interface Bound<Value> {
  readonly value: Value;
  readonly onInput: (value: Value) => void;
}

export function DraftForm({ draft, course, dueProblems }: Props): JSX.Element {
  const bind = <Field extends keyof Assignment>(field: Field): Bound<Assignment[Field]> => ({
    value: draft[field],
    onInput: (value) => {
      library.edit(draft.id, () => ({ [field]: value }));
    },
  });
  const addPart = (): void => {
    library.edit(draft.id, ({ parts }) => ({ parts: [...parts, newPart(parts.length + 1)] }));
  };
  return (
    <>
      <div class="card stack">
        <TextField label="Title" maxLength={MOST.title} {...bind('title')} />
        <TextArea label="Instructions" maxLength={MOST.text} {...bind('instructions')} />
        <Checkbox label="Offer hints" {...bind('offersHints')} />
        <Checkbox
          label="Offer solutions, and the folded listings of those lessons"
          {...bind('offersSolutions')}
        />
      </div>
      {draft.parts.map((part) => (
        <PartEditor key={part.id} {...{ draft, part, course, dueProblems }} />
      ))}
      {draft.parts.length < MOST.parts && (
        <div class="toolbar">
          <Button onClick={addPart}>Add a part</Button>
        </div>
      )}
    </>
  );
}
