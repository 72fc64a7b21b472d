import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { MOST } from '../../../course/assignment/format.ts';
import { MOST_VARIANTS, variantsOf } from '../../../course/quiz.ts';
import { loadQuestion } from '../../../exercise/question/loadQuestions.ts';
import type { Question } from '../../../exercise/question/question.ts';
import type { CourseData } from '../../assignment/courseData.ts';
import { Button } from '../../forms/Button.tsx';
import { TextField } from '../../forms/Fields.tsx';
import { Notice } from '../../forms/Notice.tsx';
import { printSheet } from '../../forms/printSheet.ts';
import { QuestionChoice } from './QuestionChoice.tsx';
import { QuizKey, QuizSheets, type Quiz } from './QuizSheets.tsx';
import { change, followAddress, settings } from './settings.ts';

export function QuizPage({ course }: { readonly course: CourseData }): JSX.Element {
  const all = useSignal<readonly Question[] | 'failed' | null>(null);
  useEffect(() => {
    followAddress();
    const entries = course.catalogue.filter(({ kind }) => kind === 'question');
    Promise.all(entries.map(({ lessonFolder, id }) => loadQuestion(lessonFolder, id))).then(
      (questions) => (all.value = questions),
      () => (all.value = 'failed'),
    );
  }, []);
  if (all.value === 'failed')
    return (
      <Notice
        mood="wrong"
        heading="The questions did not load"
        message="Check your connection, and reload the page."
      />
    );

  const { title, variants, code, questions } = settings.value;
  const chosen = all.value?.filter(({ id }) => questions.split(' ').includes(id)) ?? [];
  const count = Number(variants);
  const problem =
    chosen.length === 0
      ? 'Choose at least one question.'
      : !Number.isInteger(count) || count < 1 || count > MOST_VARIANTS
        ? `The number of variants must be a whole number from 1 to ${String(MOST_VARIANTS)}.`
        : code.trim() === '' && 'Give the quiz a code.';
  const quiz = (length: number): Quiz => ({
    title,
    code,
    variants: variantsOf(chosen, code, length),
  });
  const field = (name: 'title' | 'variants' | 'code', label: string): JSX.Element => (
    <TextField
      label={label}
      value={settings.value[name]}
      maxLength={MOST.title}
      onInput={(typed) => {
        change({ [name]: typed });
      }}
    />
  );
  return (
    <div class="quiz-maker">
      <QuestionChoice course={course} />
      <div class="stack">
        <div class="card stack">
          {field('title', 'Title')}
          <div class="row">
            {field('variants', 'Number of variants')}
            {field('code', 'Code')}
          </div>
          <p class="note">
            The numbers follow from the code, which only the key shows. For a resit, change it.
          </p>
          <div class="toolbar">
            <Button
              isPrimary
              disabled={Boolean(problem)}
              onClick={() => void printSheet(<QuizSheets {...quiz(count)} />)}
            >
              Print the quiz
            </Button>
            <Button
              disabled={Boolean(problem)}
              onClick={() => void printSheet(<QuizKey {...quiz(count)} />)}
            >
              Print the answer key
            </Button>
          </div>
          <p class="facts" role="status">
            {problem}
          </p>
        </div>
        {!problem && (
          <div class="card quiz-preview">
            <QuizSheets {...quiz(1)} />
          </div>
        )}
      </div>
    </div>
  );
}
