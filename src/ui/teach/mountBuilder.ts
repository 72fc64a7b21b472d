import { readAssignment } from '../../course/assignment/assignment.ts';
import { MOST, type Assignment, type Part } from '../../course/assignment/format.ts';
import { assignmentFrom, type Recipe } from '../../course/assignment/recipe.ts';
import { randomId } from '../../course/randomId.ts';
import { find, findAll } from '../../figure/page/dom.ts';
import { readCourseData } from '../assignment/courseData.ts';
import { ask } from '../forms/ask.ts';
import { button, element } from '../forms/elements.ts';
import { checkbox, textArea, textField } from '../forms/fields.ts';
import { feedback } from '../practice/feedback.ts';
import { latestOnly } from '../practice/latestOnly.ts';
import { onChosenFiles } from '../work/chooseFiles.ts';
import { readText } from '../work/readText.ts';
import { builtAssignments, forget, keep, teachShelf } from './library.ts';
import { partEditor } from './partEditor.ts';
import { sharePanel } from './sharePanel.ts';

const MOST_FILE_BYTES = 1_000_000;

function endOfDayNextWeek(): Date {
  const date = new Date();
  date.setDate(date.getDate() + 7);
  date.setHours(23, 59, 0, 0);
  return date;
}

export function mountBuilder(page: HTMLElement): void {
  const course = readCourseData();
  const part = (name: string): HTMLElement => find(page, `[data-${name}]`);
  const share = latestOnly(async (assignment: Assignment) => {
    const unsaved = teachShelf.hasUnsaved
      ? feedback('wrong', 'This browser is not storing it', 'Download the file before you leave.')
      : '';
    part('share').replaceChildren(
      ...(await sharePanel(structuredClone(assignment), course)),
      unsaved,
    );
  });

  let edited: Assignment | undefined;

  function edit(assignment: Assignment): void {
    edited = assignment;
    const changed = (changes: Partial<Assignment> = {}): void => {
      Object.assign(assignment, changes, {
        editedAt: Math.max(Date.now(), assignment.editedAt + 1),
      });
      keep(assignment);
      share(assignment);
      showLibrary();
    };
    const withParts = (parts: Part[]): void => {
      changed({ parts });
      edit(assignment);
    };
    const partCard = (each: Part, i: number): HTMLElement => {
      const remove = button('Remove this part…', () => {
        ask(`Remove “${each.title}”?`, 'Hand-ins for it could no longer be graded.', [
          [
            'Remove it',
            withParts.bind(
              null,
              assignment.parts.filter((other) => other !== each),
            ),
          ],
        ]);
      });
      const heading = element(
        'div',
        'line',
        element('h3', 'name', `Part ${String(i + 1)}`),
        assignment.parts.length > 1 ? remove : '',
      );
      return element('section', 'card stack', heading, partEditor(each, course, changed));
    };
    const addPart = button('Add a part', () => {
      withParts([
        ...assignment.parts,
        {
          id: randomId(),
          title: `Part ${String(assignment.parts.length + 1)}`,
          due: null,
          isGroup: false,
          scoring: 'items',
          items: [],
        },
      ]);
    });

    part('form').replaceChildren(
      element(
        'div',
        'card stack',
        textField('Title', assignment.title, MOST.title, (title) => {
          changed({ title });
        }),
        textArea('Instructions', assignment.instructions, MOST.text, (instructions) => {
          changed({ instructions });
        }),
        checkbox('Offer hints', assignment.offersHints, (offersHints) => {
          changed({ offersHints });
        }),
        checkbox(
          'Offer solutions, and the folded listings of those lessons',
          assignment.offersSolutions,
          (offersSolutions) => {
            changed({ offersSolutions });
          },
        ),
      ),
      ...assignment.parts.map(partCard),
      element('div', 'toolbar', assignment.parts.length < MOST.parts ? addPart : ''),
    );
    part('builder').hidden = false;
    share(assignment);
  }

  function start(assignment: Assignment): void {
    keep(assignment);
    showLibrary();
    edit(assignment);
    part('open-status').replaceChildren();
    part('builder').scrollIntoView();
    find(part('form'), 'input').focus({ preventScroll: true });
  }

  function showLibrary(): void {
    const rows = builtAssignments().map((assignment) => {
      const remove = (): void => {
        forget(assignment);
        location.reload();
      };
      return element(
        'li',
        'line',
        element(
          'span',
          'name',
          assignment.title || 'Untitled',
          element(
            'span',
            'note',
            assignment.editedAt > 0 ? ` ${new Date(assignment.editedAt).toLocaleString()}` : '',
          ),
        ),
        button('Edit', start.bind(null, assignment)),
        button('Delete…', () => {
          ask(
            `Delete “${assignment.title}” here?`,
            'Its links go on working. You need its file to grade it.',
            [['Delete it', remove]],
          );
        }),
      );
    });
    find(part('library'), 'ul').replaceChildren(...rows);
    part('library').hidden = rows.length === 0;
  }

  async function reopen(file: File): Promise<void> {
    if (file.size > MOST_FILE_BYTES)
      throw new Error('The file is over 1 MB, which is too large for an assignment.');
    const opened = readAssignment(await readText(file), course.catalogue);
    const newer = builtAssignments().find(
      ({ id, editedAt }) => id === opened.id && editedAt > opened.editedAt,
    );
    if (!newer) start(opened);
    else {
      ask('This browser has a later edit of it', 'Which do you want to go on with?', [
        ['The later edit', start.bind(null, newer)],
        ['The file', start.bind(null, { ...opened, editedAt: newer.editedAt + 1 })],
      ]);
    }
  }

  for (const card of findAll(page, '[data-recipe]')) {
    card.addEventListener('click', () => {
      const recipe = JSON.parse(card.dataset.recipe ?? '') as Recipe;
      start({
        ...assignmentFrom(recipe, course.catalogue, randomId(), endOfDayNextWeek()),
        editedAt: Date.now(),
      });
    });
  }
  onChosenFiles(page, part('choose'), ([file]) => {
    if (!file) return;
    reopen(file).catch((error: unknown) => {
      part('open-status').replaceChildren(
        feedback('wrong', `${file.name} was not opened`, (error as Error).message),
      );
    });
  });
  // Follow another tab's edits, or the next edit here would undo them.
  addEventListener('storage', () => {
    const later = builtAssignments().find(
      ({ id, editedAt }) => id === edited?.id && editedAt > edited.editedAt,
    );
    if (later) edit(later);
    showLibrary();
  });
  showLibrary();
  const [latest] = builtAssignments();
  if (latest) edit(latest);
}
