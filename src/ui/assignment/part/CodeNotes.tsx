import type { JSX } from 'preact';
import type { ItemProgress } from '../../../course/assignment/progress.ts';
import { Notice, WithCode } from '../../forms/Notice.tsx';

/** What a student could not tell from the lesson: whose code counts here, and why a pass no longer does. */
export function CodeNotes({ progress }: { readonly progress: ItemProgress }): JSX.Element {
  const { state, reason, groupCode } = progress;
  return (
    <>
      {state === 'no-longer-passes' && (
        <Notice
          mood="wrong"
          heading="This code passed when it was saved, but fails now"
          message="The code is kept, but does not count as right until it passes again in the lesson. The grader says:"
        >
          <p class="as-typed reason">
            <WithCode text={reason} />
          </p>
        </Notice>
      )}
      {groupCode !== null && (
        <details>
          <summary class="note">
            This code is from a group’s file. It counts for group parts only.
          </summary>
          <pre class="plain-code" tabIndex={0}>
            {groupCode}
          </pre>
        </details>
      )}
    </>
  );
}
