import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Student } from '../../../course/assignment/format.ts';
import type { Sitting } from '../../../course/assignment/Sitting.ts';
import { questionSeed } from '../../../course/assignment/studentId.ts';
import type { CatalogueEntry } from '../../../exercise/catalogue.ts';
import { loadQuestion } from '../../../exercise/question/loadQuestions.ts';
import { givenFor, mark, type Mark } from '../../../exercise/question/question.ts';
import { TextField } from '../../forms/Fields.tsx';
import { Notice, WithCode, type NoticeText } from '../../forms/Notice.tsx';

const VERDICTS: Record<Mark['kind'], NoticeText> = {
  right: { mood: 'right', heading: 'Right' },
  unreadable: { mood: 'neutral', heading: 'That cannot be read' },
  'too-rough': { mood: 'neutral', heading: 'Close, but rounded too far' },
  mistake: { mood: 'wrong', heading: 'Not quite' },
  wrong: { mood: 'wrong', heading: 'Not right yet' },
};

type Question = Awaited<ReturnType<typeof loadQuestion>>;

interface Props {
  readonly entry: CatalogueEntry;
  readonly student: Student;
  readonly sitting: Sitting;
}

/** A numeric question, with this student's own numbers. */
export function QuestionBox({
  entry: { id, lessonFolder },
  student,
  sitting,
}: Props): JSX.Element | null {
  const loaded = useSignal<Question | 'failed' | null>(null);
  /** A verdict is shown only while the numbers and the answer are those that were checked. */
  const checked = useSignal('');
  useEffect(() => {
    loadQuestion(lessonFolder, id).then(
      (question) => (loaded.value = question),
      () => (loaded.value = 'failed'),
    );
  }, []);
  const question = loaded.value;
  if (!question) return null;
  if (question === 'failed')
    return (
      <Notice
        mood="wrong"
        heading="This did not load"
        message="Check your connection, and reload the page."
      />
    );

  const { assignment, answers } = sitting.saved.value;
  const [seed, typed] = [questionSeed(assignment, student.id), answers[id] ?? ''];
  const check = (event: Event): void => {
    event.preventDefault();
    checked.value = `${seed} ${typed}`;
  };
  return (
    <form class="stack" onSubmit={check}>
      <p class="prompt">
        <WithCode text={question.prompt(givenFor(question, seed))} />
      </p>
      <div class="row">
        <TextField
          label={question.asks}
          value={typed}
          maxLength={200}
          onInput={(text) => {
            sitting.answer(id, text);
          }}
        />
        <button class="button">Check</button>
      </div>
      <div role="status">
        {checked.value === `${seed} ${typed}` && (
          <Notice {...verdictOf(mark(question, seed, typed), assignment.offersHints)} />
        )}
      </div>
    </form>
  );
}

function verdictOf({ kind, message }: Mark, offersHints: boolean): NoticeText {
  const isHint = kind === 'mistake' || kind === 'wrong';
  return isHint && !offersHints ? VERDICTS.wrong : { ...VERDICTS[kind], message };
}
