// A stored pass says only that code passed once, and the cases may have changed since. So each page
// runs the code again before it relies on one. What it finds is never stored.
import type { Verdict } from '../exercise/verdict.ts';
import type { SavedCode } from './format.ts';
import type { Profile } from './Profile.ts';

export interface Grader {
  /** Rejects only if the sandbox itself cannot work. */
  grade(exerciseId: string, code: string, seed: string): Promise<Verdict>;
}

type Finding =
  | { readonly state: 'checking' | 'holds' }
  | { readonly state: 'lapsed'; readonly verdict: Verdict }
  | { readonly state: 'unchecked'; readonly error: unknown };

export type CheckedPass = SavedCode & Finding;

interface Check {
  finding: Finding;
  done: Promise<void>;
}

/** Sends `change` when a check ends. */
export class PassChecks extends EventTarget {
  private readonly grader: Grader;
  private readonly checks = new Map<string, Check>();

  constructor(grader: Grader) {
    super();
    this.grader = grader;
  }

  /** The stored pass, and what is known of it so far. Asking starts its check. */
  of(profile: Profile, exerciseId: string): CheckedPass | null {
    const { passing } = profile.exercise(exerciseId);
    return passing && { ...passing, ...this.checkOf(profile, exerciseId, passing.code).finding };
  }

  /** Waits for the check of this code, which need not be stored yet. */
  check(profile: Profile, exerciseId: string, code: string): Promise<void> {
    return this.checkOf(profile, exerciseId, code).done;
  }

  hasLapsed(profile: Profile, exerciseId: string, code: string): boolean {
    return this.checks.get(keyOf(profile, exerciseId, code))?.finding.state === 'lapsed';
  }

  /** Takes in the verdict of a Run. A pass is stored, and one that it replaces is kept unless it held. */
  saveRun(profile: Profile, exerciseId: string, code: string, verdict: Verdict): void {
    // Running out of time once proves nothing about a saved pass.
    if (verdict.kind === 'time') return;
    const key = keyOf(profile, exerciseId, code);
    this.checks.set(key, { finding: findingOf(verdict), done: Promise.resolve() });
    if (verdict.kind !== 'passed') return;
    const keepsEarlier = this.of(profile, exerciseId)?.state !== 'holds';
    profile.savePass(exerciseId, code, { keepsEarlier });
  }

  private checkOf(profile: Profile, exerciseId: string, code: string): Check {
    const key = keyOf(profile, exerciseId, code);
    const check: Check = this.checks.get(key) ?? {
      finding: { state: 'checking' },
      done: this.find(profile, exerciseId, code).then((finding) => {
        check.finding = finding;
        this.dispatchEvent(new Event('change'));
      }),
    };
    this.checks.set(key, check);
    return check;
  }

  private async find(profile: Profile, exerciseId: string, code: string): Promise<Finding> {
    const grade = (): Promise<Verdict> => this.grader.grade(exerciseId, code, profile.id);
    try {
      const verdict = await grade();
      // A page that is still loading can make right code run out of time once.
      return findingOf(verdict.kind === 'time' ? await grade() : verdict);
    } catch (error) {
      return { state: 'unchecked', error };
    }
  }
}

/** Each person has random cases of their own. */
function keyOf(profile: Profile, exerciseId: string, code: string): string {
  return [profile.id, exerciseId, code].join('\n');
}

function findingOf(verdict: Verdict): Finding {
  return verdict.kind === 'passed' ? { state: 'holds' } : { state: 'lapsed', verdict };
}
