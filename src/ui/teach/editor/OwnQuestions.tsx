import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { newQuestion, type ItemsChange } from '../../../course/assignment/edits.ts';
import type { Assignment, OwnQuestion, Part } from '../../../course/assignment/format.ts';
import { isOwn } from '../../../course/assignment/ownQuestions.ts';
import type { CourseData } from '../../assignment/courseData.ts';
import { ask } from '../../forms/ask.ts';
import { Button } from '../../forms/Button.tsx';
import { library } from '../library.ts';
import { OwnQuestionForm } from './OwnQuestionForm.tsx';

interface Props {
  readonly draft: Assignment;
  readonly part: Part;
  readonly course: CourseData;
  readonly onInput: (change: ItemsChange) => void;
}

export function OwnQuestions({ draft, part, course, onInput }: Props): JSX.Element {
  const rows = useRef<HTMLDivElement>(null);
  const add = (kind: OwnQuestion['kind']): void => {
    // Writing stays last, as it is on this form.
    onInput((stored) =>
      [...stored, newQuestion(kind)].toSorted((a, b) => Number('text' in a) - Number('text' in b)),
    );
    requestAnimationFrame(() => rows.current?.lastElementChild?.querySelector('textarea')?.focus());
  };
  const askToRemove = (id: string): void => {
    const remove = (): void => {
      onInput((stored) => stored.filter((item) => item.id !== id));
    };
    ask(
      'Remove this question?',
      'If students have answered it, edit it instead. Answers do not pass to a new question.',
      [['Remove it', remove]],
    );
  };
  return (
    <>
      <div ref={rows} class="stack">
        {part.items.filter(isOwn).map((question, i) => (
          <OwnQuestionForm
            key={question.id}
            {...{ question, course }}
            number={i + 1}
            right={draft.key?.[question.id] ?? ''}
            onChange={(change) => {
              onInput((stored) =>
                stored.map((item) =>
                  isOwn(item) && item.id === question.id ? change(item) : item,
                ),
              );
            }}
            onKey={(right) => {
              library.edit(draft.id, ({ key }) => ({ key: { ...key, [question.id]: right } }));
            }}
            onRemove={askToRemove.bind(null, question.id)}
          />
        ))}
      </div>
      <div class="toolbar">
        <Button onClick={add.bind(null, 'choice')}>Add a multiple-choice question</Button>
        <Button onClick={add.bind(null, 'number')}>Add a number question</Button>
      </div>
    </>
  );
}
