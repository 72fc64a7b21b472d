import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { OwnQuestion } from '../../../course/assignment/format.ts';
import { figureIn } from '../../../course/assignment/ownQuestions.ts';
import { lessonNamed, type CourseData } from '../../assignment/courseData.ts';
import { QuestionFigure } from '../../assignment/QuestionFigure.tsx';
import { Button } from '../../forms/Button.tsx';
import { TextField } from '../../forms/Fields.tsx';

interface Props {
  readonly figure: OwnQuestion['figure'];
  readonly course: CourseData;
  readonly onInput: (figure: OwnQuestion['figure']) => void;
}

export function FigureField({ figure, course, onInput }: Props): JSX.Element {
  const typed = useSignal('');
  const take = (text: string): void => {
    const found = figureIn(text);
    const isKnown = found && lessonNamed(course, found.lesson) && found.fragment;
    typed.value = isKnown ? '' : text;
    if (isKnown) onInput(found);
  };
  return figure ? (
    <>
      <QuestionFigure figure={figure} course={course} />
      <div class="line">
        <p class="name note">
          Students can move it, and read its numbers. Check that those do not give the answer away.
        </p>
        <Button onClick={onInput.bind(null, undefined)}>Remove the figure</Button>
      </div>
    </>
  ) : (
    <>
      <TextField
        label="A figure, if you want one: paste its link"
        value={typed.value}
        maxLength={9000}
        onInput={take}
      />
      <p class={typed.value ? 'feedback is-wrong' : 'note'} role="status">
        {typed.value && 'That is not a link to a lesson’s figure. '}Set the figure up in its lesson,
        press Share, and copy the link.
      </p>
    </>
  );
}
