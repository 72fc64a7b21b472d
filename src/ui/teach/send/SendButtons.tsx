import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { latestOf, type Built } from '../../../course/assignment/built.ts';
import type { Assignment } from '../../../course/assignment/format.ts';
import { withoutKey } from '../../../course/assignment/ownQuestions.ts';
import type { CourseData } from '../../assignment/courseData.ts';
import { Button } from '../../forms/Button.tsx';
import { printSheet } from '../../forms/printSheet.ts';
import { loadTypesetter } from '../../forms/WithFormulas.tsx';
import { library } from '../library.ts';
import { downloadEdition, linkTo } from './giveOut.ts';
import { Handout } from './Handout.tsx';
import { LinkBox } from './LinkBox.tsx';

interface Props {
  readonly built: Built;
  readonly course: CourseData;
}

/** A draft has no link to see or select, so nothing reaches students without being kept as an edition. */
export function SendButtons({ built, course }: Props): JSX.Element {
  const assignment = latestOf(built);
  /** How the copying of an edition's link went. */
  const copying = useSignal<{ editedAt: number; isCopied: boolean } | null>(null);
  const sending = (give: (edition: Assignment) => unknown) => (): void => {
    const edition = library.send(assignment.id);
    if (!edition) return;
    give(edition);
    // The form has given way to a shorter outline.
    requestAnimationFrame(() =>
      document.querySelector('[data-share]')?.scrollIntoView({ block: 'nearest' }),
    );
  };
  const copy = async (edition: Assignment): Promise<void> => {
    // Plain HTTP has no clipboard.
    const isCopied = await linkTo(edition)
      .then((href) => navigator.clipboard.writeText(href))
      .then(
        () => true,
        () => false,
      );
    copying.value = { editedAt: edition.editedAt, isCopied };
  };
  const download = (edition: Assignment): void => {
    downloadEdition(edition, library.get(edition.id)?.editions.length ?? 1);
  };
  const print = async (edition: Assignment): Promise<void> => {
    if (edition.key) await loadTypesetter();
    await printSheet(<Handout assignment={edition} href={await linkTo(edition)} course={course} />);
  };

  const copied =
    !built.draft && copying.value?.editedAt === assignment.editedAt ? copying.value : null;
  return (
    <>
      {!built.draft && (
        <LinkBox key={assignment.editedAt} edition={assignment} selectedFor={copied} />
      )}
      <div class="toolbar">
        <Button isPrimary onClick={sending(copy)}>
          Copy the link
        </Button>
        <Button onClick={sending(download)}>
          {assignment.key ? 'Download your file, with the key' : 'Download the file'}
        </Button>
        {assignment.key && (
          <Button
            onClick={sending((edition) => {
              download(withoutKey(edition));
            })}
          >
            Download the students’ file
          </Button>
        )}
        <Button onClick={sending(print)}>Print a handout</Button>
      </div>
      <p class="facts" role="status">
        {copied &&
          (copied.isCopied ? 'Copied.' : 'The link is selected. Copy it with Ctrl+C, or ⌘C.')}
      </p>
    </>
  );
}
