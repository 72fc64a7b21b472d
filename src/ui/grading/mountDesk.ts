import { titleOfPart, whatIsUnfinished } from '../../course/assignment/assignment.ts';
import { tallyMistakes } from '../../course/grading/mistakes.ts';
import { jsonBytes } from '../../course/readJson.ts';
import { safeName } from '../../course/safeName.ts';
import { find } from '../../figure/page/dom.ts';
import type { NamedBytes } from '../../files/zip.ts';
import { readCourseData } from '../assignment/courseData.ts';
import { ask } from '../forms/ask.ts';
import { button, element } from '../forms/elements.ts';
import { printSheet } from '../forms/print.ts';
import { siteLink } from '../shell/links.ts';
import { builtAssignments } from '../teach/library.ts';
import { onChosenFiles } from '../work/chooseFiles.ts';
import { download } from '../work/download.ts';
import { onDroppedFiles } from '../work/droppedFiles.ts';
import { Desk, deskNews } from './Desk.ts';
import { exportPanel } from './exportPanel.ts';
import { Intake } from './Intake.ts';
import { mistakeChart } from './mistakeChart.ts';
import { openReading } from './readingDialog.ts';
import { reviewList } from './reviewList.ts';
import { setupPanel } from './setupPanel.ts';
import { studentTable } from './studentTable.ts';

async function fetchSample(name: string): Promise<NamedBytes> {
  const response = await fetch(siteLink(`teach/sample/${name}`));
  if (!response.ok) throw new Error(`The sample’s ${name} did not load.`);
  return { name, bytes: new Uint8Array(await response.arrayBuffer()) };
}

export function mountDesk(page: HTMLElement): void {
  const { catalogue } = readCourseData();
  const part = (name: string): HTMLElement => find(page, `[data-${name}]`);
  let exportedFor: unknown[] = [];
  let isStale = false;

  const intake = new Intake(page, catalogue, (desk) => {
    desk.addEventListener('change', showSoon);
    desk.addEventListener('unsaved', () => (part('unsaved').hidden = false));
    showSoon();
    void showShelf();
  });

  /** Once for many changes, and not behind a dialog, whose opener would lose the focus. */
  function showSoon(): void {
    if (isStale) return;
    isStale = true;
    const reading = document.querySelector('dialog.reading');
    if (reading) reading.addEventListener('close', show, { once: true });
    else queueMicrotask(show);
  }

  function show(): void {
    isStale = false;
    const { desk } = intake;
    if (!desk) return;
    const assessment = desk.assess();
    const focused = document.activeElement?.closest<HTMLElement>('[data-person]')?.dataset.person;
    part('setup').replaceChildren(...setupPanel(desk));
    part('state').hidden = false;
    part('graded').hidden = assessment.papers.length + assessment.setAside.length === 0;
    part('review').replaceChildren(
      ...reviewList(desk, assessment, (paper) => {
        openReading(desk, paper.owners[0]?.key, paper);
      }),
    );
    part('students').replaceChildren(
      ...studentTable(assessment, catalogue, ({ person }) => {
        openReading(desk, person.key);
      }),
    );
    part('chart').replaceChildren(mistakeChart(tallyMistakes(assessment, catalogue)));
    if (focused)
      page.querySelector<HTMLElement>(`[data-person="${CSS.escape(focused)}"] button`)?.focus();

    const basis = [desk, desk.roster, desk.part];
    if (basis.some((each, i) => each !== exportedFor[i]))
      part('export').replaceChildren(...exportPanel(desk));
    exportedFor = basis;
  }

  async function resume(id: string): Promise<void> {
    const desk = await Desk.reopen(id, catalogue);
    if (desk) intake.sitAt(desk);
    await intake.take([]);
  }

  /** Assignments that were built or graded in this browser need no file. */
  async function showShelf(): Promise<void> {
    const current = intake.desk?.grading.assignment;
    const built = builtAssignments().filter((assignment) => !whatIsUnfinished(assignment));
    const graded = (await Desk.stored()).filter(
      ({ id }) => id !== current?.id && !built.some((assignment) => assignment.id === id),
    );
    const buttons = [
      ...built
        .filter(({ id, editedAt }) => id !== current?.id || editedAt > current.editedAt)
        .map((assignment) =>
          button(
            assignment.title + (assignment.id === current?.id ? ' (as last edited)' : ''),
            () => {
              intake.inTurn(() => intake.use(assignment).then(() => intake.take([])));
            },
          ),
        ),
      ...graded.map(({ id, title }) =>
        button(title, () => {
          intake.inTurn(() => resume(id));
        }),
      ),
    ];
    part('shelf').replaceChildren(
      ...(buttons.length > 0 ? [element('span', 'note', 'Or grade:'), ...buttons] : []),
    );
  }

  const openSample = async (): Promise<void> => {
    await intake.take(
      await Promise.all(['assignment.json', 'canvas.csv', 'canvas.zip'].map(fetchSample)),
    );
  };
  const actions: Record<string, (desk: Desk) => void> = {
    regrade: () => {
      intake.inTurn(() => intake.mark({ afresh: true }));
    },
    'save-grading': ({ grading }) => {
      download(
        `${safeName(grading.assignment.title)}-grading.json`,
        jsonBytes(grading),
        'application/json',
      );
    },
    project: () => void part('chart').requestFullscreen(),
    'print-chart': (desk) =>
      void printSheet(
        element('h1', '', `Mistakes in ${titleOfPart(desk.grading.assignment, desk.part)}`),
        mistakeChart(tallyMistakes(desk.assess(), catalogue)),
      ),
    erase: (desk) => {
      const erase = (): void => {
        intake.inTurn(() =>
          desk.erase().then(() => {
            location.reload();
          }),
        );
      };
      ask(
        'Erase this grading?',
        'The hand-ins, the roster and your marks go from this browser for good. Download the grading first, if you may need it.',
        [['Erase it', erase]],
      );
    },
  };
  for (const [name, action] of Object.entries(actions)) {
    part(name).addEventListener('click', () => {
      if (intake.desk) action(intake.desk);
    });
  }
  deskNews.addEventListener('message', ({ data }) => {
    if (data === intake.desk?.grading.assignment.id) void intake.desk?.catchUp();
  });
  part('project').hidden = !document.fullscreenEnabled;
  part('sample').addEventListener('click', () => {
    intake.inTurn(openSample);
  });
  onChosenFiles(page, part('choose'), (files) => {
    intake.inTurn(() => intake.takeFiles(files));
  });
  onDroppedFiles(page, (files) => {
    intake.inTurn(async () => intake.takeFiles(await files));
  });

  intake.inTurn(async () => {
    const [last] = await Desk.stored();
    await showShelf();
    if (location.search !== '?sample') return last && resume(last.id);
    history.replaceState(null, '', location.pathname);
    return openSample();
  });
}
