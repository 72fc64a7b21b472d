import type { JSX } from 'preact';
import { SCORINGS } from '../../../course/assignment/assignment.ts';
import type { ItemsChange } from '../../../course/assignment/edits.ts';
import { MOST, type Assignment, type Part } from '../../../course/assignment/format.ts';
import type { CourseData } from '../../assignment/courseData.ts';
import { ask } from '../../forms/ask.ts';
import { Button } from '../../forms/Button.tsx';
import { SelectField, TextField } from '../../forms/Fields.tsx';
import { library } from '../library.ts';
import { DueField, type DueProblems } from './DueField.tsx';
import { ItemTree } from './ItemTree.tsx';
import { OwnQuestions } from './OwnQuestions.tsx';
import { WritingItems } from './WritingItems.tsx';

const HANDED_IN_BY = [
  ['each', 'Each student'],
  ['group', 'Each group'],
] as const;

interface Props {
  readonly draft: Assignment;
  readonly part: Part;
  readonly course: CourseData;
  readonly dueProblems: DueProblems;
}

export function PartEditor({ draft, part, course, dueProblems }: Props): JSX.Element {
  const edit = (change: (stored: Part) => Partial<Part>): void => {
    library.edit(draft.id, ({ parts }) => ({
      parts: parts.map((each) => (each.id === part.id ? { ...each, ...change(each) } : each)),
    }));
  };
  const set = (changes: Partial<Part>): void => {
    edit(() => changes);
  };
  const setItems = (change: ItemsChange): void => {
    edit(({ items }) => ({ items: change(items) }));
  };
  return (
    <section class="card stack">
      <div class="line">
        <h3 class="name">Part {draft.parts.indexOf(part) + 1}</h3>
        {draft.parts.length > 1 && (
          <Button
            onClick={() => {
              askToRemove(draft, part);
            }}
          >
            Remove this part…
          </Button>
        )}
      </div>
      <div class="row">
        <TextField
          label="Title of this part"
          value={part.title}
          maxLength={MOST.title}
          onInput={(title) => {
            set({ title });
          }}
        />
        <SelectField
          label="Handed in by"
          value={part.isGroup ? 'group' : 'each'}
          options={HANDED_IN_BY}
          onInput={(who) => {
            set({ isGroup: who === 'group' });
          }}
        />
      </div>
      <DueField
        part={part}
        problems={dueProblems}
        onInput={(due) => {
          set({ due });
        }}
      />
      <SelectField
        label="Scoring"
        value={part.scoring}
        options={Object.entries(SCORINGS)}
        onInput={(scoring) => {
          set({ scoring: scoring as Part['scoring'] });
        }}
      />
      <ItemTree items={part.items} course={course} onInput={setItems} />
      <OwnQuestions draft={draft} part={part} course={course} onInput={setItems} />
      <WritingItems items={part.items} onInput={setItems} />
    </section>
  );
}

function askToRemove(draft: Assignment, part: Part): void {
  const remove = (): void => {
    library.edit(draft.id, ({ parts }) =>
      parts.length > 1 ? { parts: parts.filter(({ id }) => id !== part.id) } : {},
    );
  };
  ask(`Remove “${part.title}”?`, 'Hand-ins for it could no longer be graded.', [
    ['Remove it', remove],
  ]);
}
