import type { JSX } from 'preact';
import type { Sitting } from '../../course/assignment/Sitting.ts';
import { Checkbox } from '../forms/Fields.tsx';
import type { CourseData } from './courseData.ts';
import { PartCard } from './part/PartCard.tsx';
import { WhoIsWorking } from './WhoIsWorking.tsx';
import { StrayWriting } from './WrittenWork.tsx';

interface Props {
  readonly sitting: Sitting;
  readonly course: CourseData;
}

export function Worksheet({ sitting, course }: Props): JSX.Element {
  const { assignment, texts, isPutAway } = sitting.saved.value;
  return (
    <>
      <p class="lead as-typed">{assignment.instructions || null}</p>
      <WhoIsWorking sitting={sitting} />
      {assignment.parts.map((part) => (
        <PartCard key={part.id} part={part} sitting={sitting} course={course} />
      ))}
      <StrayWriting assignment={assignment} texts={texts} />
      <Checkbox
        label="I have finished this assignment: lessons need no longer lead back here"
        value={isPutAway}
        onInput={(checked) => {
          sitting.change(() => ({ isPutAway: checked }));
        }}
      />
    </>
  );
}
