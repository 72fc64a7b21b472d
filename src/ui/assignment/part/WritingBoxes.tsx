import { Fragment, type JSX } from 'preact';
import { MOST, type WrittenItem } from '../../../course/assignment/format.ts';
import type { Sitting } from '../../../course/assignment/Sitting.ts';
import { sectionsOf } from '../../../course/assignment/writing.ts';
import { Button } from '../../forms/Button.tsx';
import { TextArea } from '../../forms/Fields.tsx';

interface Props {
  readonly item: WrittenItem;
  readonly sitting: Sitting;
}

/** A box for a written answer, or one for each section of a report. */
export function WritingBoxes({ item, sitting }: Props): JSX.Element {
  const { texts, earlierWords = {} } = sitting.saved.value;
  const asked = new Set(sectionsOf(item).map(({ key }) => key));
  return (
    <>
      {sectionsOf(item, texts).map(({ key, heading, guidance }) => (
        <Fragment key={key}>
          {asked.has(key) && key in earlierWords && (
            <div class="feedback is-waiting" data-reworded>
              <strong>
                {heading ? `“${heading}”` : 'Your answer'} was written for other words of the
                question
              </strong>
              <p class="as-typed">
                {earlierWords[key]
                  ? `They were: “${earlierWords[key]}”`
                  : 'The section had no guidance then.'}
              </p>
              <p>It is kept below. Check it against the words as they are now.</p>
              <Button
                onClick={() => {
                  sitting.acceptNewWords(key);
                }}
              >
                It answers the new words
              </Button>
            </div>
          )}
          <TextArea
            label={heading || 'Your answer'}
            note={
              asked.has(key)
                ? guidance
                : 'The report no longer has this section. Your text is kept, and handed in.'
            }
            value={texts[key] ?? ''}
            maxLength={MOST.answer}
            onInput={(text) => {
              sitting.write(key, text);
            }}
          />
        </Fragment>
      ))}
    </>
  );
}
