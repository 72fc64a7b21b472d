import type { Student } from '../assignment/format.ts';

/** What an LMS gives a SCORM 1.2 package. Some answer with a boolean where the standard has a string. */
export interface ScormApi {
  LMSInitialize(empty: ''): unknown;
  LMSGetValue(name: string): unknown;
  LMSSetValue(name: string, value: string): unknown;
  LMSCommit(empty: ''): unknown;
  LMSFinish(empty: ''): unknown;
}

const succeeded = (answer: unknown): boolean => String(answer) === 'true';

/** One visit to the LMS's record of one student. */
export class Connection {
  private readonly api: ScormApi;
  private isFinished = false;

  /** Null if the LMS refuses. */
  static open(api: ScormApi): Connection | null {
    return succeeded(api.LMSInitialize('')) ? new Connection(api) : null;
  }

  private constructor(api: ScormApi) {
    this.api = api;
    // Without these, merely leaving would count as completing it, and the next visit would start afresh.
    const isNew = ['', 'not attempted'].includes(this.get('cmi.core.lesson_status'));
    this.send({
      'cmi.core.exit': 'suspend',
      ...(isNew && { 'cmi.core.lesson_status': 'incomplete' }),
    });
  }

  /** Null if the LMS names nobody. */
  get student(): Student | null {
    const id = this.get('cmi.core.student_id').slice(0, 200);
    // The standard's form is "Last, First".
    const name = this.get('cmi.core.student_name')
      .replace(/^([^,]*), *(.+)$/, '$2 $1')
      .trim();
    return id ? { id, name: name.slice(0, 200) || id } : null;
  }

  /** In a preview, or a review of a finished attempt, the LMS records nothing. */
  get earnsCredit(): boolean {
    return this.get('cmi.core.credit') !== 'no-credit';
  }

  get(name: string): string {
    const value = this.isFinished ? '' : this.api.LMSGetValue(name);
    return typeof value === 'string' || typeof value === 'number' ? String(value) : '';
  }

  /** Returns whether the LMS has stored them all. */
  send(values: Readonly<Record<string, string>>): boolean {
    if (this.isFinished) return false;
    try {
      const answers = Object.entries(values).map(([name, value]) =>
        this.api.LMSSetValue(name, value),
      );
      return [...answers, this.api.LMSCommit('')].every(succeeded);
    } catch {
      return false;
    }
  }

  finish(): void {
    if (this.isFinished) return;
    this.isFinished = true;
    this.api.LMSFinish('');
  }
}
