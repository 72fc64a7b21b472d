// A part's files, each with its students. Copies of one hand-in count once.
import type { Submission } from './format.ts';
import { grouped } from './grouped.ts';
import { ownersOf, type Ownership } from './owners.ts';
import { senderKey, sendingOf, type Sending } from './sending.ts';
import type { Setting } from './setting.ts';
import { contentsKey, TOPICS } from './topics.ts';

export interface Upload extends Ownership {
  /** The first of the `copies`. */
  readonly submission: Submission;
  readonly copies: readonly Submission[];
  /** One for each copy. */
  readonly sendings: readonly Sending[];
  readonly isSetAside: boolean;
}

export function uploadsFor(files: readonly Submission[], setting: Setting): Upload[] {
  const { grading, part, directory } = setting;
  const sent = files.map((file) => ({
    file,
    sending: sendingOf(file, part, directory),
    isSetAside: Boolean(grading.decisions[TOPICS.setAside(file)]?.value),
  }));

  // The same hand-in from two students is a copy only if they are a group. Otherwise someone has copied it.
  const attachments = grouped(sent, ({ file, sending }) => [
    [contentsKey(file), sending.origin?.attachment].join(),
  ]);
  const bundles = grouped(sent, ({ file, sending, isSetAside }) => {
    const attachment = sending.origin?.attachment;
    const isShared =
      attachment && (attachments.get([contentsKey(file), attachment].join())?.length ?? 0) > 1;
    return [
      [
        contentsKey(file),
        isSetAside,
        part.isGroup ? '' : isShared ? attachment : senderKey(sending, file),
      ].join(),
    ];
  });
  const handIns = grouped(sent, ({ file, sending }) =>
    file.handIn ? [senderKey(sending, file)] : [],
  );
  return [...bundles.values()].flatMap((bundle) => {
    const [first] = bundle;
    if (!first) return [];
    // With no roster, a file that cannot be read belongs to whoever signed its sender's hand-in.
    const signed = first.file.handIn
      ? undefined
      : handIns.get(senderKey(first.sending, first.file))?.[0]?.file;
    const [copies, sendings] = [
      bundle.map(({ file }) => file),
      bundle.map(({ sending }) => sending),
    ];
    return {
      submission: first.file,
      copies,
      sendings,
      isSetAside: first.isSetAside,
      ...ownersOf(first.file, copies, sendings, signed ?? first.file, setting),
    };
  });
}
