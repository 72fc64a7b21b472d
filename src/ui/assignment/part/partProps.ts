import type { Part } from '../../../course/assignment/format.ts';
import type { Sitting } from '../../../course/assignment/Sitting.ts';
import type { CourseData } from '../courseData.ts';

export interface PartProps {
  readonly part: Part;
  readonly sitting: Sitting;
  readonly course: CourseData;
}
