import type { JSX } from 'preact';
import type { OwnQuestion } from '../../course/assignment/format.ts';
import { Notice } from '../forms/Notice.tsx';
import { siteLink } from '../shell/links.ts';
import { lessonNamed, type CourseData } from './courseData.ts';

interface Props {
  readonly figure: NonNullable<OwnQuestion['figure']>;
  readonly course: CourseData;
}

/** It comes from this copy of the site, whichever copy the instructor's link was from. */
export function QuestionFigure({ figure: { lesson, fragment }, course }: Props): JSX.Element {
  const title = lessonNamed(course, lesson)?.title;
  if (title === undefined)
    return (
      <Notice
        mood="wrong"
        heading={`This Picklab has no lesson “${lesson}”, so the figure is missing`}
      />
    );
  const src = siteLink(`embed/${lesson}/`) + fragment;
  return (
    <iframe key={src} class="question-figure" title={`Figure: ${title}`} src={src} loading="lazy" />
  );
}
