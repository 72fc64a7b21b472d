import {
  ID,
  NO_WORK,
  STORED_EXERCISE,
  STORED_PROFILE,
  STORED_QUESTION,
  type ExerciseWork,
  type KeptCode,
  type QuestionWork,
  type SavedCode,
} from './format.ts';
import { randomId } from './randomId.ts';
import { SET_ASIDE, type Shelf } from './Shelf.ts';

const ROOT = 'picklab/';
export const CURRENT_PROFILE_KEY = `${ROOT}current`;
const GUEST_ID = 'guest';

type Kind = 'exercise' | 'question' | 'assignment';

/** One person's work. Each exercise has a key of its own, so tabs on different lessons never collide. */
export class Profile {
  readonly shelf: Shelf;
  readonly id: string;
  readonly prefix: string;

  /** A reader who has never chosen is the guest. */
  static current(shelf: Shelf): Profile {
    return new Profile(shelf, ID.safeParse(shelf.text(CURRENT_PROFILE_KEY)).data ?? GUEST_ID);
  }

  /** Everyone who has stored something. */
  static all(shelf: Shelf): Profile[] {
    const ids = shelf.keys(ROOT).flatMap((key) => /^[^/]+\/([^/]+)\//.exec(key)?.[1] ?? []);
    return [...new Set(ids)].map((id) => new Profile(shelf, id));
  }

  static create(shelf: Shelf, name: string): Profile {
    const profile = new Profile(shelf, randomId());
    profile.rename(name);
    return profile;
  }

  constructor(shelf: Shelf, id: string) {
    this.shelf = shelf;
    this.id = id;
    this.prefix = `${ROOT}${id}/`;
  }

  get name(): string | null {
    return this.shelf.read(`${this.prefix}profile`, STORED_PROFILE)?.name ?? null;
  }

  get shownName(): string {
    return this.name ?? 'Guest';
  }

  rename(name: string): void {
    if (name !== this.name) this.shelf.write(`${this.prefix}profile`, STORED_PROFILE, { name });
  }

  makeCurrent(): void {
    this.shelf.writeText(CURRENT_PROFILE_KEY, this.id);
  }

  clear(): void {
    for (const key of this.shelf.keys(this.prefix)) this.shelf.remove(key);
    if (Profile.current(this.shelf).id === this.id) this.shelf.remove(CURRENT_PROFILE_KEY);
  }

  keyOf(kind: Kind, id: string): string {
    return `${this.prefix}${kind}/${id}`;
  }

  idsOf(kind: Kind): string[] {
    const start = this.keyOf(kind, '');
    const keys = this.shelf.keys(start).filter((key) => !key.includes(SET_ASIDE));
    return keys.map((key) => key.slice(start.length));
  }

  exercise(id: string): ExerciseWork {
    return this.shelf.read(this.keyOf('exercise', id), STORED_EXERCISE) ?? NO_WORK;
  }

  /** It reads afresh, so what another tab has stored meanwhile is not undone. */
  changeExercise(id: string, change: (work: ExerciseWork) => Partial<ExerciseWork>): void {
    const work = this.exercise(id);
    this.shelf.write(this.keyOf('exercise', id), STORED_EXERCISE, { ...work, ...change(work) });
  }

  /** `previous` is the draft as this editor last knew it. Any other came from another tab, and is kept. */
  saveDraft(id: string, code: string, previous: string | null): void {
    this.changeExercise(id, ({ draft, kept }) => ({
      draft: { code, savedAt: Date.now() },
      kept:
        draft?.code === previous || draft?.code === code ? kept : keeping(kept, draft, 'other-tab'),
    }));
  }

  question(id: string): QuestionWork | null {
    return this.shelf.read(this.keyOf('question', id), STORED_QUESTION);
  }

  changeQuestion(id: string, change: (work: QuestionWork | null) => QuestionWork): void {
    this.shelf.write(this.keyOf('question', id), STORED_QUESTION, change(this.question(id)));
  }
}

/** Adds a version to the list, unless the same code is already there. */
export function keeping(
  kept: KeptCode[],
  version: SavedCode | null,
  reason: KeptCode['reason'],
): KeptCode[] {
  if (!version || kept.some(({ code }) => code === version.code)) return kept;
  return [...kept, { code: version.code, savedAt: version.savedAt, reason }];
}
