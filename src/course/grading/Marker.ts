import type { Catalogue, CatalogueEntry } from '../../exercise/catalogue.ts';
import { loadQuestion } from '../../exercise/question/loadQuestions.ts';
import { givenFor, mark } from '../../exercise/question/question.ts';
import { tooLong } from '../../exercise/sandbox/limits.ts';
import { isFault, SandboxClient, type StartWorker } from '../../exercise/worker/SandboxClient.ts';
import { regradeOf, verdictOfFault, type Regrade } from '../../exercise/verdict.ts';
import { entryOf, isFromCourse, keyOfItem } from '../assignment/assignment.ts';
import type { Assignment, HandIn, Item } from '../assignment/format.ts';
import { questionSeed } from '../assignment/studentId.ts';
import type { Grading, Result, Submission } from './format.ts';

/** Each takes memory, and more seldom help. */
const MOST_WORKERS = 4;

const missing = (text: string): Result => ({ outcome: 'missing', credit: 0, mistake: null, text });

/** Runs code again and recomputes answers. What a file claims of its own success counts for nothing. */
export class Marker {
  private readonly catalogue: Catalogue;
  private readonly sandboxes: readonly [SandboxClient, ...SandboxClient[]];
  private readonly starterShares = new Map<string, number>();

  constructor(catalogue: Catalogue, startWorker: StartWorker, cores: number) {
    this.catalogue = catalogue;
    const others = Array.from(
      { length: Math.min(cores, MOST_WORKERS) - 1 },
      () => new SandboxClient(startWorker),
    );
    this.sandboxes = [new SandboxClient(startWorker), ...others];
  }

  /** The grading with every result that it lacked. Rejects only if the sandbox itself cannot work. */
  async markAll(
    grading: Grading,
    onProgress: (done: number, total: number) => void,
  ): Promise<Grading> {
    const waiting = grading.submissions.flatMap((submission) => {
      const unmarked = unmarkedItems(submission, grading.assignment);
      return submission.handIn && unmarked.length > 0
        ? { submission, handIn: submission.handIn, unmarked }
        : [];
    });
    const queue = waiting.values();
    const marked = new Map<Submission, Submission>();
    onProgress(0, waiting.length);
    await Promise.all(
      this.sandboxes.map(async (sandbox) => {
        for (const { submission, handIn, unmarked } of queue) {
          const results = { ...submission.results };
          for (const item of unmarked)
            results[keyOfItem(item)] = await this.mark(handIn, item, grading.salt, sandbox);
          onProgress(marked.set(submission, { ...submission, results }).size, waiting.length);
        }
      }),
    );
    return { ...grading, submissions: grading.submissions.map((each) => marked.get(each) ?? each) };
  }

  mark(
    handIn: HandIn,
    item: Item,
    salt: string,
    sandbox: SandboxClient = this.sandboxes[0],
  ): Promise<Result> {
    const entry = entryOf(item, this.catalogue);
    if (!entry) throw new Error(`There is no ${item.kind} “${item.id}”.`);
    return entry.kind === 'question'
      ? markAnswer(handIn, entry)
      : this.markCode(handIn, entry, salt, sandbox);
  }

  end(): void {
    for (const sandbox of this.sandboxes) sandbox.end();
  }

  private async markCode(
    handIn: HandIn,
    { id, starterCode }: CatalogueEntry,
    salt: string,
    sandbox: SandboxClient,
  ): Promise<Result> {
    const code = handIn.exercises[id]?.code ?? '';
    if (code.trim() === '' || code.trim() === starterCode.trim()) return missing('Not started.');
    const run = async (source: string, seed: string): Promise<Regrade> => {
      const result = tooLong(source) ?? (await sandbox.run('regrade', id, source, seed, salt));
      return isFault(result) ? regradeOf(verdictOfFault(result)) : result;
    };
    const { share, constantShare, findings, ...said } = await run(code, handIn.seed);
    const result = { ...said, ...(findings.length > 0 && { findings: [...findings] }) };
    if (result.outcome !== 'wrong') return { ...result, credit: share };

    // Credit starts above what comes free: the starter's own cases, or one answer for all.
    // It is worked out under any scoring, since results outlive an edit of the assignment.
    if (share <= constantShare) return { ...result, credit: 0 };
    const starterShare = this.starterShares.get(id) ?? (await run(starterCode, 'starter')).share;
    this.starterShares.set(id, starterShare);
    const free = Math.max(starterShare, constantShare);
    return { ...result, credit: share > free ? (share - free) / (1 - free) : 0 };
  }
}

function unmarkedItems({ handIn, partId, results }: Submission, { id, parts }: Assignment): Item[] {
  const items =
    handIn?.assignment.id === id ? (parts.find((part) => part.id === partId)?.items ?? []) : [];
  return items.filter((item) => isFromCourse(item) && !results[keyOfItem(item)]);
}

async function markAnswer(
  { assignment, student, answers }: HandIn,
  { id, lessonFolder }: CatalogueEntry,
): Promise<Result> {
  const typed = answers[id] ?? '';
  if (typed.trim() === '') return missing('Not answered.');
  const question = await loadQuestion(lessonFolder, id);
  const seed = questionSeed(assignment, student.id);
  const { kind, mistake, message } = mark(question, seed, typed);
  const text = `${question.prompt(givenFor(question, seed))}\nAnswer given: ${typed}\n${message}`;
  return {
    outcome: kind === 'right' ? 'right' : 'wrong',
    credit: Number(kind === 'right'),
    mistake,
    text,
  };
}
