import {
  ID,
  NO_WORK,
  STORED_EXERCISE,
  STORED_PROFILE,
  STORED_QUESTION,
  STORED_STAGE_CHOICES,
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

  static create(shelf: Shelf, name: string | null): Profile {
    const profile = new Profile(shelf, randomId());
    if (name !== null) profile.rename(name);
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

  /** Whether its owner has typed anything. Opening a hint or an assignment's link does not count. */
  get hasWork(): boolean {
    return (
      this.name !== null ||
      this.idsOf('question').some((id) => this.question(id)?.typed) ||
      this.idsOf('exercise').some((id) => this.exercise(id).draft ?? this.exercise(id).passing)
    );
  }

  rename(name: string): void {
    if (name !== this.name) this.shelf.write(`${this.prefix}profile`, STORED_PROFILE, { name });
  }

  makeCurrent(): void {
    this.shelf.writeText(CURRENT_PROFILE_KEY, this.id);
  }

  /** If this is the current profile, an empty one follows it, and never another person's. */
  clear(): void {
    const { shelf } = this;
    // First, so that other tabs, which reload as the work goes, find who comes next.
    if (Profile.current(shelf).id === this.id) {
      const isGuestFree = this.id === GUEST_ID || shelf.keys(`${ROOT}${GUEST_ID}/`).length === 0;
      if (isGuestFree) shelf.remove(CURRENT_PROFILE_KEY);
      else Profile.create(shelf, null).makeCurrent();
    }
    for (const key of shelf.keys(this.prefix)) shelf.remove(key);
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

  /** It takes the place of the last pass, which `keepsEarlier` moves to the other versions. */
  savePass(id: string, code: string, { keepsEarlier }: { keepsEarlier: boolean }): void {
    this.changeExercise(id, ({ passing, kept }) => ({
      passing: { code, savedAt: Date.now() },
      kept: keepsEarlier && passing?.code !== code ? keeping(kept, passing, 'replaced') : kept,
    }));
  }

  get stageChoices(): Record<string, string> {
    return this.shelf.read(`${this.prefix}stage-choices`, STORED_STAGE_CHOICES) ?? {};
  }

  chooseForStage(stage: string, exerciseId: string): void {
    const choices = { ...this.stageChoices, [stage]: exerciseId };
    this.shelf.write(`${this.prefix}stage-choices`, STORED_STAGE_CHOICES, choices);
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
