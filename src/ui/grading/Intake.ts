// Sorts whatever is dropped on the desk: the assignment, a roster, hand-ins, or an assistant's grading.
import { readAssignment } from '../../course/assignment/assignment.ts';
import type { Assignment, Part } from '../../course/assignment/format.ts';
import { describeConflict } from '../../course/grading/describeConflict.ts';
import { mergeGradings, readGrading, withoutResults } from '../../course/grading/grading.ts';
import {
  checkFileSize,
  isClassZip,
  likelyPart,
  readArrivals,
  withArrivals,
} from '../../course/grading/intake.ts';
import { Marker } from '../../course/grading/Marker.ts';
import { originOf } from '../../course/lms/fileName.ts';
import { formatOf } from '../../course/readJson.ts';
import type { Catalogue } from '../../exercise/catalogue.ts';
import { find } from '../../figure/page/dom.ts';
import { decodeText } from '../../files/text.ts';
import type { NamedBytes } from '../../files/zip.ts';
import { counted } from '../assignment/wording.ts';
import { ask } from '../forms/ask.ts';
import { feedback } from '../practice/feedback.ts';
import { startWorker } from '../practice/sandbox.ts';
import { Desk } from './Desk.ts';

const KINDS = ['assignment', 'grading', 'roster', 'work'] as const;

/** A file that the LMS named is a student's, whatever it holds. */
function kindOf(file: NamedBytes): (typeof KINDS)[number] {
  if (originOf(file.name) || isClassZip(file)) return 'work';
  if (/\.(csv|tsv|txt|xlsx?|ods)$/i.test(file.name) && !formatOf(decodeText(file.bytes).text))
    return 'roster';
  return (
    KINDS.find((kind) => formatOf(decodeText(file.bytes).text) === `picklab-${kind}`) ?? 'work'
  );
}

export class Intake {
  desk: Desk | null = null;
  private readonly page: HTMLElement;
  private readonly catalogue: Catalogue;
  private readonly onDesk: (desk: Desk) => void;
  /** Files that came before the assignment. */
  private waiting: NamedBytes[] = [];
  private queue: Promise<void> = Promise.resolve();

  constructor(page: HTMLElement, catalogue: Catalogue, onDesk: (desk: Desk) => void) {
    this.page = page;
    this.catalogue = catalogue;
    this.onDesk = onDesk;
  }

  /** One job at a time, so that a drop during grading waits its turn. */
  inTurn(job: () => Promise<void>): void {
    this.queue = this.queue.then(async () => {
      this.page.dataset.busy = '';
      find(this.page, '[data-log]').replaceChildren();
      await job().catch((error: unknown) => {
        this.say('wrong', 'That did not work', (error as Error).message);
      });
      delete this.page.dataset.busy;
    });
  }

  async takeFiles(files: readonly File[]): Promise<void> {
    for (const { name, size } of files) checkFileSize(name, size);
    const read = async (file: File): Promise<NamedBytes> => ({
      name: file.webkitRelativePath || file.name,
      bytes: new Uint8Array(await file.arrayBuffer()),
    });
    await this.take(await Promise.all(files.map(read)));
  }

  async take(arrived: readonly NamedBytes[]): Promise<void> {
    const files = [...this.waiting.splice(0), ...arrived].map((file) => ({
      ...file,
      kind: kindOf(file),
    }));
    const ofKind = (kind: string): NamedBytes[] => files.filter((file) => file.kind === kind);
    await this.each(ofKind('assignment'), (file) => this.takeAssignment(file));
    await this.each(ofKind('grading'), (file) => this.takeGrading(file));
    const { desk } = this;
    if (!desk) {
      this.waiting.push(...ofKind('roster'), ...ofKind('work'));
      if (this.waiting.length > 0)
        this.say(
          'neutral',
          'Now add the assignment’s file',
          'Its points decide the grades. The copies inside hand-ins are not trusted.',
        );
      return;
    }

    // The hand-ins show which part the roster is for.
    const arrivals = await readArrivals(ofKind('work')).catch((error: unknown) => {
      this.say('wrong', 'The hand-ins were not added', (error as Error).message);
      return [];
    });
    const fileUnder = async (part: Part): Promise<void> => {
      if (arrivals.length > 0) await desk.arrange({ partId: part.id });
      await this.each(ofKind('roster'), ({ name, bytes }) =>
        desk.arrange({ rosterFile: { name, bytes } }),
      );
      await desk.replace(withArrivals(desk.grading, part, arrivals));
      await this.mark();
    };
    const likely = likelyPart(desk.grading.assignment, arrivals) ?? desk.part;
    if (likely === desk.part || desk.grading.submissions.length === 0) return fileUnder(likely);

    const choice = (part: Part): [string, () => void] => [
      part.title,
      () => {
        this.inTurn(() => fileUnder(part));
      },
    ];
    ask(
      'Which part were these collected for?',
      `You are grading “${desk.part.title}”, but most of them say “${likely.title}”.`,
      [choice(likely), choice(desk.part)],
    );
  }

  async use(assignment: Assignment): Promise<Desk> {
    return this.sitAt(await Desk.open(assignment, this.catalogue));
  }

  sitAt(desk: Desk): Desk {
    this.desk = desk;
    this.onDesk(desk);
    return desk;
  }

  /** Runs whatever has no result yet, or everything again. */
  async mark({ afresh } = { afresh: false }): Promise<void> {
    const { desk } = this;
    if (!desk) return;
    if (afresh)
      desk.grading = { ...desk.grading, submissions: withoutResults(desk.grading.submissions) };
    const [box, marker] = [
      find(this.page, '[data-progress]'),
      new Marker(this.catalogue, startWorker, navigator.hardwareConcurrency),
    ];
    try {
      await marker.markAll(desk.grading, (value, max) => {
        box.hidden = max === 0;
        Object.assign(find(box, 'progress'), { max: max || 1, value });
        find(box, 'span').textContent = `Graded ${String(value)} of ${counted(max, 'hand-in')}`;
      });
    } finally {
      marker.end();
      box.hidden = true;
      await desk.replace(desk.grading);
    }
  }

  say(mood: 'right' | 'wrong' | 'neutral', heading: string, message: string): void {
    find(this.page, '[data-log]').append(feedback(mood, heading, message));
  }

  /** One bad file does not stop the others. */
  private async each(
    files: readonly NamedBytes[],
    use: (file: NamedBytes) => Promise<void>,
  ): Promise<void> {
    for (const file of files) {
      await use(file).catch((error: unknown) => {
        this.say('wrong', `${file.name} was not used`, (error as Error).message);
      });
    }
  }

  private async takeAssignment({ bytes }: NamedBytes): Promise<void> {
    const assignment = readAssignment(decodeText(bytes).text, this.catalogue);
    if ((await this.use(assignment)).grading.assignment.editedAt > assignment.editedAt) {
      throw new Error(
        'You are grading with a later edit of it. To go back, reopen this file on the teaching page.',
      );
    }
  }

  private async takeGrading({ name, bytes }: NamedBytes): Promise<void> {
    const theirs = readGrading(decodeText(bytes).text, this.catalogue);
    const desk = await this.use(theirs.assignment);
    const { grading, conflicts } = mergeGradings(desk.grading, theirs);
    await desk.replace(grading);
    const lines = conflicts.map((conflict) => describeConflict(conflict, grading, this.catalogue));
    this.say(
      'right',
      `Merged ${name}`,
      lines.length > 0
        ? `Where you both decided, the later decision stands. ${lines.join(' ')}`
        : 'No decisions clashed.',
    );
  }
}
