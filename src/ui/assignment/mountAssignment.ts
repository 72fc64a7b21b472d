import { AssignedWork } from '../../course/assignment/AssignedWork.ts';
import type { Assignment } from '../../course/assignment/format.ts';
import { holdsAssignment, readFragment } from '../../course/assignment/link.ts';
import { Marker } from '../../course/grading/Marker.ts';
import { find, setText } from '../../figure/page/dom.ts';
import { element } from '../forms/elements.ts';
import { checkbox, link } from '../forms/fields.ts';
import { feedback } from '../practice/feedback.ts';
import { startWorker } from '../practice/sandbox.ts';
import { onChosenFiles } from '../work/chooseFiles.ts';
import { onDroppedFiles } from '../work/droppedFiles.ts';
import { profile, shelf } from '../work/work.ts';
import { readCourseData } from './courseData.ts';
import { openFile } from './openFile.ts';
import { PartCard } from './PartCard.ts';
import { whoIsWorking } from './whoIsWorking.ts';
import { strayWriting } from './writtenWork.ts';

export function mountAssignment(page: HTMLElement): void {
  const course = readCourseData();
  const marker = new Marker(course.catalogue, startWorker, 1);
  const [body, notice, fileStatus] = ['body', 'notice', 'open-status'].map((name) =>
    find(page, `[data-${name}]`),
  ) as [HTMLElement, HTMLElement, HTMLElement];
  let cards: PartCard[] = [];
  let shown: AssignedWork | undefined;

  function show(work: AssignedWork): void {
    shown = work;
    const { assignment, student, isPutAway, texts } = work.saved;
    setText(find(page, 'h1'), assignment.title);
    document.title = `${assignment.title} | Picklab`;
    cards = assignment.parts.map((part) => new PartCard(part, { work, student, course, marker }));
    body.replaceChildren(
      element('p', 'lead as-typed', assignment.instructions),
      whoIsWorking(work, () => {
        show(work);
      }),
      ...cards.map(({ root }) => root),
      strayWriting(assignment, texts),
      checkbox(
        'I have finished this assignment: lessons need no longer lead back here',
        isPutAway,
        (checked) => {
          work.change(() => ({ isPutAway: checked }));
        },
      ),
    );
  }

  /** Stores it, so that the lessons know of it. */
  function adopt(assignment: Assignment): void {
    const work = new AssignedWork(profile, assignment);
    work.change(() => ({}));
    show(work);
  }

  function showList(all: readonly AssignedWork[]): void {
    [cards, shown] = [[], undefined];
    setText(find(page, 'h1'), 'Your assignments');
    const links = all.map(({ saved: { assignment } }) =>
      element('li', '', link(assignment.title, `#id=${assignment.id}`)),
    );
    body.replaceChildren(
      element('p', 'lead', 'To start one, follow your instructor’s link, or open its file below.'),
      links.length > 0 ? element('ul', 'card checklist', ...links) : '',
    );
  }

  async function follow(): Promise<void> {
    const { hash } = location;
    const all = AssignedWork.all(profile);
    const named = all.find(({ saved }) => hash === `#id=${saved.assignment.id}`);
    notice.replaceChildren();
    try {
      if (holdsAssignment(hash)) adopt(await readFragment(hash, course.catalogue));
      else if (named) show(named);
      else if (hash.startsWith('#id='))
        throw new Error(
          'This address works only in the browser that it came from. Use your instructor’s link.',
        );
      else if (hash === '' || !shown) showList(all);
    } catch (error) {
      showList(all);
      notice.replaceChildren(
        feedback('wrong', 'The assignment cannot be opened', (error as Error).message),
      );
    }
  }

  async function open(files: Promise<File[]> | File[]): Promise<void> {
    fileStatus.replaceChildren();
    for (const file of await files) {
      await openFile(file, course.catalogue, (assignment, news) => {
        history.replaceState(null, '', `#id=${assignment.id}`);
        notice.replaceChildren();
        adopt(assignment);
        fileStatus.append(feedback('right', `Opened ${file.name}`, news));
      }).catch((error: unknown) => {
        fileStatus.append(
          feedback(
            'wrong',
            `${file.name} was not opened`,
            `${(error as Error).message} Your work has not changed.`,
          ),
        );
      });
    }
  }

  onChosenFiles(page, find(page, '[data-choose]'), (files) => void open(files));
  onDroppedFiles(page, (files) => void open(files));
  shelf.addEventListener('change', () => {
    for (const card of cards) card.refresh(null);
  });
  // A lesson in another tab has passed an exercise, or taken a snapshot.
  addEventListener('storage', ({ key }) => {
    if (shown && key === shown.key) show(shown);
    else for (const card of cards) card.refresh(null);
  });
  addEventListener('hashchange', () => void follow());
  void follow();
}
