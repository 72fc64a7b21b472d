// From the LMS's zip, or loose files, to submissions.
import { decodeText } from '../../files/text.ts';
import { listZip, SYSTEM_FILE, type NamedBytes } from '../../files/zip.ts';
import type { Assignment, Part } from '../assignment/format.ts';
import { MOST_HAND_IN_BYTES, readHandIn } from '../assignment/handIn.ts';
import { originOf } from '../lms/fileName.ts';
import type { Grading, Submission } from './format.ts';
import { fingerprint, senderOf } from './topics.ts';

const ZIP_LIMITS = { bytes: 500_000_000, entries: 5000 } as const;

export type Arrival = Pick<Submission, 'path' | 'handIn' | 'problem'>;

/** A student's own zip has an LMS name. It is a wrong upload, not the class's work. */
export function isClassZip({ name, bytes }: NamedBytes): boolean {
  return (
    ((bytes[0] === 0x50 && bytes[1] === 0x4b) || /\.zip$/i.test(name)) &&
    !originOf(name) &&
    !/\.(docx|xlsx|pptx|od[tsp])$/i.test(name)
  );
}

export function checkFileSize(name: string, size: number): void {
  if (size > ZIP_LIMITS.bytes)
    throw new Error(`“${name}” is over 500 MB. Download fewer students at a time.`);
}

/** A file that cannot be read becomes an arrival with a problem. Only a bad zip throws. */
export async function readArrivals(files: readonly NamedBytes[]): Promise<Arrival[]> {
  const arrivals: Arrival[] = [];
  const add = async (path: string, read: () => Promise<Uint8Array>): Promise<void> => {
    try {
      if (/_(text|link)\.html$|_assignsubmission_onlinetext/.test(path))
        throw new Error('This is a text or link entry, not a file.');
      arrivals.push({ path, handIn: readHandIn(decodeText(await read()).text), problem: null });
    } catch (error) {
      arrivals.push({ path, handIn: null, problem: (error as Error).message });
    }
  };

  for (const file of files.filter(({ name }) => !SYSTEM_FILE.test(name))) {
    if (!isClassZip(file)) {
      await add(file.name, () => Promise.resolve(file.bytes));
      continue;
    }
    const refuse = (cause: string): Error => new Error(`“${file.name}” ${cause}`);
    checkFileSize(file.name, file.bytes.length);
    const entries = await listZip(file.bytes, ZIP_LIMITS.entries).catch(() =>
      Promise.reject(refuse('is cut off, damaged or not a zip. Download it again.')),
    );
    if (entries.length === 0) throw refuse('holds no files.');
    if (entries.length > ZIP_LIMITS.entries)
      throw refuse('holds over 5,000 files. Download fewer students at a time.');
    // One student's huge upload is never unpacked, so it does not count against the class.
    const total = entries.reduce(
      (sum, { size }) => sum + (size <= MOST_HAND_IN_BYTES ? size : 0),
      0,
    );
    if (total > ZIP_LIMITS.bytes)
      throw refuse('unpacks to over 500 MB. Download fewer students at a time.');

    for (const entry of entries) {
      await add(entry.name, () => {
        if (entry.size > MOST_HAND_IN_BYTES)
          throw new Error('The file is over 10 MB, which is too large for a hand-in.');
        if (entry.hasPassword) throw new Error('The file has a password.');
        return entry
          .read()
          .catch(() => Promise.reject(new Error('The file is damaged inside the zip.')));
      });
    }
  }
  return arrivals;
}

/** The part that most of them are for. Null on a tie, or if none is for this assignment. */
export function likelyPart(assignment: Assignment, arrivals: readonly Arrival[]): Part | null {
  const [first, second] = assignment.parts
    .map((part) => ({
      part,
      count: arrivals.filter(
        ({ handIn }) => handIn?.assignment.id === assignment.id && handIn.partId === part.id,
      ).length,
    }))
    .sort((a, b) => b.count - a.count);
  return first && first.count > (second?.count ?? -1) ? first.part : null;
}

/** A file that is already there keeps its results and its time, so an old zip cannot undo a newer one. */
export function withArrivals(grading: Grading, part: Part, arrivals: readonly Arrival[]): Grading {
  const addedAt = grading.submissions.reduce(
    (latest, known) => Math.max(latest, known.addedAt + 1),
    Date.now(),
  );
  const submissions = new Map(
    grading.submissions.map((submission) => [submission.key, submission]),
  );
  for (const arrival of arrivals) {
    const fileName = arrival.path.replace(/.*[/\\]/, '');
    const key = `${part.id} ${senderOf(arrival)} ${fingerprint(fileName + JSON.stringify(arrival.handIn ?? arrival.problem))}`;
    submissions.set(key, {
      results: {},
      addedAt,
      ...submissions.get(key),
      ...arrival,
      key,
      partId: part.id,
    });
  }
  return { ...grading, submissions: [...submissions.values()] };
}
