// From the LMS's zip, or loose files, to submissions.
import { decodeText } from '../../files/text.ts';
import { listZip, SYSTEM_FILE, type NamedBytes, type ZipEntry } from '../../files/zip.ts';
import type { Assignment, Part } from '../assignment/format.ts';
import { MOST_HAND_IN_BYTES, readHandIn } from '../assignment/handIn.ts';
import { isTextEntry, originsOf } from '../lms/fileName.ts';
import type { Grading, Submission } from './format.ts';
import { grouped } from './grouped.ts';
import { mergeSubmissions } from './merge.ts';
import { fileKey, fingerprint } from './topics.ts';

const ZIP_LIMITS = { bytes: 500_000_000, entries: 5000 } as const;

export type Arrival = Pick<Submission, 'path' | 'handIn' | 'problem'>;

/** Files that were collected for one part. */
export interface Batch {
  readonly name: string;
  readonly arrivals: readonly Arrival[];
  /** It came through an LMS, so some of it may have been uploaded in the wrong place. */
  readonly isDownload: boolean;
}

export function hasLmsName(path: string): boolean {
  return originsOf(path).length > 0;
}

export function isZip({ name, bytes }: NamedBytes): boolean {
  return (
    ((bytes[0] === 0x50 && bytes[1] === 0x4b) || /\.zip$/i.test(name)) &&
    !/\.(docx|xlsx|pptx|od[tsp])$/i.test(name)
  );
}

/**
 * The files that students uploaded, whatever they hold. A zip or CSV of the instructor's own may have a
 * name like an LMS's by chance, such as `lab_2026_12_29.zip`, but then it comes without others.
 */
export function uploadsAmong(files: readonly NamedBytes[]): NamedBytes[] {
  const named = files.filter(({ name }) => hasLmsName(name));
  return named.some(({ name }) => !/\.(zip|csv)$/i.test(name)) ? named : [];
}

export function checkFileSize(name: string, size: number): void {
  if (size > ZIP_LIMITS.bytes)
    throw new Error(`“${name}” is over 500 MB. Download fewer students at a time.`);
}

/** A file that cannot be read becomes an arrival with a problem. Only a bad zip throws. */
export async function readBatches(all: readonly NamedBytes[]): Promise<Batch[]> {
  const files = all.filter(({ name }) => !SYSTEM_FILE.test(name));
  const uploads = new Set(uploadsAmong(files));
  const [batches, singles] = [[] as Batch[], [] as Arrival[]];
  for (const file of files) {
    const entries = isZip(file) && !uploads.has(file) ? await entriesOf(file) : null;
    // A student's own zip is a wrong upload, not the class's work.
    if (!entries || (hasLmsName(file.name) && !entries.some(({ name }) => hasLmsName(name)))) {
      singles.push(
        await arrivalOf({
          name: file.name,
          size: file.bytes.length,
          hasPassword: false,
          read: () => Promise.resolve(file.bytes),
        }),
      );
      continue;
    }
    const arrivals: Arrival[] = [];
    for (const entry of entries) arrivals.push(await arrivalOf(entry));
    batches.push({ name: file.name, arrivals, isDownload: true });
  }

  // A loose hand-in is for the part that it names.
  const isLoose = ({ path, handIn }: Arrival): boolean => handIn !== null && !hasLmsName(path);
  const sorted = grouped(singles, (each) => [
    isLoose(each) ? [each.handIn?.assignment.id, each.handIn?.partId].join() : '',
  ]);
  for (const [kind, arrivals] of sorted) {
    const [first, ...others] = arrivals.map(({ path }) => path);
    const name = `${first ?? ''}${others.length > 0 ? ` and ${String(others.length)} more` : ''}`;
    batches.push({ name, arrivals, isDownload: kind === '' });
  }
  return batches;
}

async function entriesOf({ name, bytes }: NamedBytes): Promise<ZipEntry[]> {
  const refuse = (cause: string): Error => new Error(`“${name}” ${cause}`);
  checkFileSize(name, bytes.length);
  const entries = await listZip(bytes, ZIP_LIMITS.entries).catch(() =>
    Promise.reject(refuse('is cut off, damaged or not a zip. Download it again.')),
  );
  if (entries.length === 0) throw refuse('holds no files.');
  if (entries.length > ZIP_LIMITS.entries)
    throw refuse('holds over 5,000 files. Download fewer students at a time.');
  // One student's huge upload is never unpacked, so it does not count against the class.
  const total = entries.reduce((sum, { size }) => sum + (size <= MOST_HAND_IN_BYTES ? size : 0), 0);
  if (total > ZIP_LIMITS.bytes)
    throw refuse('unpacks to over 500 MB. Download fewer students at a time.');
  return entries;
}

async function arrivalOf(entry: ZipEntry): Promise<Arrival> {
  const path = entry.name;
  try {
    if (isTextEntry(path)) throw new Error('This is a text or link entry, not a file.');
    if (entry.size > MOST_HAND_IN_BYTES)
      throw new Error('The file is over 10 MB, which is too large for a hand-in.');
    if (entry.hasPassword) throw new Error('The file has a password.');
    const bytes = await entry
      .read()
      .catch(() => Promise.reject(new Error('The file is damaged inside the zip.')));
    return { path, handIn: readHandIn(decodeText(bytes).text), problem: null };
  } catch (error) {
    return { path, handIn: null, problem: (error as Error).message };
  }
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

/** What most of the batch was made from, if that is another assignment, or a part that this edition lacks. */
export function foreignAssignment(
  { id, parts }: Assignment,
  { arrivals }: Batch,
): Assignment | null {
  const handIns = arrivals.flatMap(({ handIn }) => handIn ?? []);
  const kinds = grouped(handIns, ({ assignment, partId }) => [
    assignment.id === id && parts.some((part) => part.id === partId) ? '' : assignment.id,
  ]);
  const [commonest] = [...kinds.values()].sort((a, b) => b.length - a.length);
  return commonest && commonest.length > (kinds.get('')?.length ?? 0)
    ? (commonest[0]?.assignment ?? null)
    : null;
}

/** Nothing here depends on the time, so the order in which batches come makes no difference. */
export function withBatch(grading: Grading, part: Part, { arrivals }: Batch): Grading {
  const files = arrivals.map((arrival) => ({ ...arrival, key: fileKey(part.id, arrival) }));
  const batch = fingerprint(
    files
      .map(({ key }) => key)
      .sort()
      .join(),
  );
  const added = files.map((file) => ({
    ...file,
    partId: part.id,
    batches: hasLmsName(file.path) ? [batch] : [],
    results: {},
    regradedAt: 0,
  }));
  return { ...grading, submissions: mergeSubmissions(grading.submissions, added) };
}
