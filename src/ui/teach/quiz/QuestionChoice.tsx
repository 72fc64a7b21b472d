import type { JSX } from 'preact';
import type { CourseData } from '../../assignment/courseData.ts';
import { Checkbox } from '../../forms/Fields.tsx';
import { change, settings } from './settings.ts';

export function QuestionChoice({ course }: { readonly course: CourseData }): JSX.Element {
  const chosen = settings.value.questions.split(' ').filter(Boolean);
  const box = (label: JSX.Element | string, ids: readonly string[]): JSX.Element => {
    const count = ids.filter((id) => chosen.includes(id)).length;
    return (
      <Checkbox
        label={label}
        value={count === ids.length}
        isMixed={count > 0 && count < ids.length}
        onInput={(isChosen) => {
          const others = chosen.filter((id) => !ids.includes(id));
          change({ questions: [...others, ...(isChosen ? ids : [])].join(' ') });
        }}
      />
    );
  };
  return (
    <div class="card stack">
      {course.chapters.map(({ number, title, lessons }) => {
        const questions = lessons.flatMap((lesson) =>
          course.catalogue
            .filter(
              ({ kind, lessonFolder }) => kind === 'question' && lessonFolder === lesson.folder,
            )
            .map((entry) => ({ ...entry, lesson })),
        );
        return (
          <div key={number} role="group" aria-label={title}>
            {box(
              <b>
                {number}. {title}
              </b>,
              questions.map(({ id }) => id),
            )}
            <div class="quiz-questions">
              {questions.map(({ id, title, lesson }) =>
                box(`${lesson.number} ${title.replace('Question: ', '')}`, [id]),
              )}
            </div>
          </div>
        );
      })}
    </div>
  );
}
