import { Fragment, type JSX } from 'preact';
import type { Assignment, HandIn, Snapshot, WrittenItem } from '../../course/assignment/format.ts';
import { sectionsOf, strayTexts } from '../../course/assignment/writing.ts';

export function SnapshotImage({ image, caption }: Snapshot): JSX.Element {
  return <img src={image} alt={caption || 'A snapshot of a figure'} />;
}

interface Props {
  readonly item: WrittenItem;
  readonly work: Pick<HandIn, 'texts' | 'snapshots'>;
}

/** A written answer or a report, to read or to print. */
export function WrittenWork({ item, work: { texts, snapshots } }: Props): JSX.Element {
  return (
    <div class="written-work">
      {sectionsOf(item, texts).map(({ key, heading }) => (
        <Fragment key={key}>
          {heading && <h3>{heading}</h3>}
          {texts[key]?.trim() ? (
            <p class="as-typed">{texts[key]}</p>
          ) : (
            <p class="note">Nothing written.</p>
          )}
        </Fragment>
      ))}
      {item.kind === 'report' &&
        snapshots.map((snapshot, i) => (
          <figure key={snapshot.id}>
            <SnapshotImage {...snapshot} />
            <figcaption>
              Figure {i + 1}. {snapshot.caption}
            </figcaption>
          </figure>
        ))}
    </div>
  );
}

export function StrayWriting({
  assignment,
  texts,
}: {
  readonly assignment: Assignment;
  readonly texts: HandIn['texts'];
}): JSX.Element | null {
  const stray = strayTexts(assignment, texts);
  return stray.length === 0 ? null : (
    <section class="card stack">
      <h3>Written for questions that were since removed</h3>
      {stray.map((text) => (
        <p class="as-typed">{text}</p>
      ))}
    </section>
  );
}
