// The uploads that count for a part, each with its scores and what needs a person's eye.
import { keyOfItem } from '../assignment/assignment.ts';
import { concernsAbout, whyUnusable, type Concern } from './concerns.ts';
import type { Decision, Submission } from './format.ts';
import { latest } from './grading.ts';
import { grouped } from './grouped.ts';
import { handMarkOn } from './handMarks.ts';
import { resultsOf } from './ownResults.ts';
import { scoreItems, type ItemScore } from './score.ts';
import { senderKey } from './sending.ts';
import { TOPICS } from './topics.ts';
import type { Setting } from './setting.ts';
import type { Upload } from './uploads.ts';

export interface Paper extends Upload {
  /** Null unless it is a readable hand-in for this part. */
  readonly scores: readonly ItemScore[] | null;
  /** The same students' earlier files. */
  readonly replaced: readonly Submission[];
  readonly concerns: readonly Concern[];
  readonly groupComment: string;
}

export function currentPapers(uploads: readonly Upload[], setting: Setting): Paper[] {
  const keysOf = (upload: Upload): string[] =>
    upload.owners.length > 0 ? upload.owners.map(({ key }) => key) : sendersOf(upload);
  const byKey = grouped(uploads, keysOf);
  const replaces = (later: Upload, earlier: Upload): boolean =>
    !later.isSetAside && !whyUnusable(later, setting) && isSuccessor(later, earlier, setting);

  return uploads.flatMap((upload) => {
    const kin = [...new Set(keysOf(upload).flatMap((key) => byKey.get(key) ?? []))].filter(
      (other) => isSameSender(upload, other) || covers(upload, other) || covers(other, upload),
    );
    if (upload.isSetAside || kin.some((other) => replaces(other, upload))) return [];
    const replaced = kin.filter((other) => !other.isSetAside && replaces(upload, other));
    return paperOf(
      upload,
      kin.flatMap(({ copies }) => copies),
      replaced.flatMap(({ copies }) => copies),
      setting,
    );
  });
}

function sendersOf({ sendings, submission }: Upload): string[] {
  return sendings.map((sending) => senderKey(sending, submission));
}

function isSameSender(first: Upload, second: Upload): boolean {
  return sendersOf(first).some((key) => sendersOf(second).includes(key));
}

function covers({ owners }: Upload, other: Upload): boolean {
  return (
    other.owners.length > 0 &&
    other.owners.every(({ key }) => owners.some((owner) => owner.key === key))
  );
}

/**
 * Whether the students handed in `later` in place of `earlier`. Only the files say so, never the order in
 * which they were dropped. Where they leave it open, both stand, and the instructor chooses.
 */
function isSuccessor(later: Upload, earlier: Upload, setting: Setting): boolean {
  const isSameStudents = later.doubt === null && later.mismatch === null && covers(later, earlier);
  if (!isSameSender(later, earlier) && !isSameStudents) return false;
  // A member whom the later file leaves out still has the earlier one.
  if (earlier.owners.length > 1 && !covers(later, earlier)) return false;
  const batchesOf = ({ copies }: Upload): string[] => copies.flatMap(({ batches }) => batches);
  if (batchesOf(later).some((batch) => batchesOf(earlier).includes(batch))) return false;

  // A student's clock may be wrong, so Canvas's order must not speak against it. NaN where there is none.
  const attachmentOf = ({ sendings }: Upload): number =>
    Math.max(...sendings.map(({ origin }) => Number(origin?.attachment ?? NaN)));
  const uploadedSince = attachmentOf(later) - attachmentOf(earlier);
  if (whyUnusable(earlier, setting)) return uploadedSince > 0;
  const madeSince =
    (later.submission.handIn?.madeAt ?? 0) - (earlier.submission.handIn?.madeAt ?? 0);
  return Number.isNaN(uploadedSince) ? madeSince > 0 : uploadedSince > 0 && madeSince >= 0;
}

/** `kin` are all the files of the same students, this one among them. */
function paperOf(
  upload: Upload,
  kin: readonly Submission[],
  replaced: readonly Submission[],
  setting: Setting,
): Paper {
  const {
    grading: { assignment, decisions },
    part,
  } = setting;
  const { handIn } = upload.submission;
  const commentOn = (files: readonly Submission[]): Decision | undefined =>
    latest(files.map((file) => decisions[TOPICS.groupComment(file)]));
  const comment = commentOn(upload.copies) ?? commentOn(replaced);
  const groupComment = typeof comment?.value === 'string' ? comment.value : '';
  const paper = { ...upload, replaced, groupComment };
  const unusable = whyUnusable(upload, setting);
  if (unusable || !handIn) return { ...paper, scores: null, concerns: unusable ? [unusable] : [] };

  const results = resultsOf(upload.submission, assignment);
  const marks = new Map(
    part.items.map((item) => [
      item,
      handMarkOn(item, handIn, results[keyOfItem(item)], kin, replaced, decisions),
    ]),
  );
  const scores = scoreItems(part, handIn, results, (item) => {
    const mark = marks.get(item);
    return mark?.holds ? mark.points : undefined;
  });
  const lapsed = [...marks.values()].flatMap((mark) => (mark && !mark.holds ? mark : []));
  const concerns = concernsAbout(upload, handIn, scores, lapsed, setting);
  if (groupComment !== '' && !commentOn(upload.copies))
    concerns.push({
      kind: 'old-comment',
      text: `You wrote “${groupComment}” about their earlier file.`,
    });
  return { ...paper, scores, concerns };
}
