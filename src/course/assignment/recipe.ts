// A ready-made assignment, as written in lessons/assignments/.
import type { Catalogue } from '../../exercise/catalogue.ts';
import type { Assignment, Item, Part } from './format.ts';

export interface Recipe {
  readonly title: string;
  readonly summary: string;
  readonly instructions: string;
  readonly parts: readonly {
    readonly id: string;
    readonly title: string;
    /** After the first part's due date. */
    readonly daysLater?: number;
    readonly isGroup?: boolean;
    /** A chapter's folder without its number. It brings all its exercises and questions. */
    readonly chapter?: string;
    /** Only these lessons of that chapter, by their slugs. */
    readonly lessons?: readonly string[];
    readonly items?: readonly Item[];
  }[];
}

export const USUAL_POINTS = { exercise: 2, question: 1, written: 2, report: 10 } as const;

/** With no `firstDue`, no part has a date. */
export function assignmentFrom(
  recipe: Recipe,
  catalogue: Catalogue,
  id: string,
  firstDue: Date | null,
): Assignment {
  const parts = recipe.parts.map(
    ({ id, title, daysLater = 0, isGroup = false, chapter, lessons, items = [] }): Part => {
      const inChapter = catalogue.filter(({ lessonFolder }) => {
        const [, itsChapter, slug = ''] = /^\d+-([^/]+)\/\d+-(.+)/.exec(lessonFolder) ?? [];
        return itsChapter === chapter && (lessons?.includes(slug) ?? true);
      });
      const due = firstDue && new Date(firstDue);
      due?.setDate(due.getDate() + daysLater);
      return {
        id,
        title,
        due: due?.toISOString() ?? null,
        isGroup,
        scoring: 'items',
        items: [
          ...inChapter.map(({ kind, id }) => ({ kind, id, points: USUAL_POINTS[kind] })),
          ...structuredClone(items),
        ],
      };
    },
  );
  const { title, instructions } = recipe;
  return {
    format: 'picklab-assignment',
    version: 1,
    id,
    editedAt: 0,
    title,
    instructions,
    offersHints: true,
    offersSolutions: false,
    parts,
  };
}
