import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { latestOf } from '../../course/assignment/built.ts';
import type { Recipe } from '../../course/assignment/recipe.ts';
import type { StorageProblem } from '../../course/Shelf.ts';
import type { CourseData } from '../assignment/courseData.ts';
import { Notice } from '../forms/Notice.tsx';
import { openId, startFollowing } from './address.ts';
import { Editor } from './editor/Editor.tsx';
import { library } from './library.ts';
import { BuiltList } from './list/BuiltList.tsx';
import { NewAssignment } from './list/NewAssignment.tsx';

const WARNINGS: Record<StorageProblem, string> = {
  blocked: 'This browser blocks storage. Download each assignment’s file before you leave.',
  full: 'This browser’s storage is full. Download the assignment’s file before you leave.',
  damaged: 'A stored assignment is damaged, and has been set aside. Reopen its file.',
  newer: 'An assignment here was stored by a newer Picklab. It is left as it is, and not listed.',
};

interface Props {
  readonly course: CourseData;
  readonly recipes: readonly Recipe[];
}

export function Builder({ course, recipes }: Props): JSX.Element {
  useState(startFollowing);
  const id = openId.value;
  const built = library.all.value.find((each) => latestOf(each).id === id);
  return (
    <div class="stack is-loose">
      <div class="stack" role="alert">
        {library.problems.value.map((problem) => (
          <Notice
            key={problem}
            mood="wrong"
            heading="Not all is stored"
            message={WARNINGS[problem]}
          />
        ))}
        {id !== null && !built && (
          <Notice
            mood="neutral"
            heading="That assignment is not in this browser"
            message="It was deleted, or built somewhere else. If you have its file, reopen that. Students need the link that “Copy the link” gives."
          />
        )}
      </div>
      {built ? (
        <Editor key={id} built={built} course={course} />
      ) : (
        <>
          <BuiltList />
          <NewAssignment recipes={recipes} catalogue={course.catalogue} />
        </>
      )}
    </div>
  );
}
