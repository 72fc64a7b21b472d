import type { JSX } from 'preact';
import type { QuizItem } from '../../../course/quiz.ts';
import { WithCode } from '../../forms/Notice.tsx';

export interface Quiz {
  readonly title: string;
  readonly code: string;
  readonly variants: readonly (readonly QuizItem[])[];
}

/** The code is left off, since with it a student could print the key. */
export function QuizSheets({ title, variants }: Quiz): JSX.Element {
  return (
    <>
      {variants.map((items, i) => (
        <section class="quiz-sheet">
          <header>
            <h2>{title}</h2>
            <b>Variant {i + 1}</b>
          </header>
          <p class="blanks">
            <span>Name</span> <span>Student id</span>
          </p>
          <ol>
            {items.map(({ prompt, asks, tolerance }) => (
              <li>
                <WithCode text={prompt} />
                <p class="blanks is-answer">
                  <span>
                    {asks}, to within {tolerance}
                  </span>
                  <small>Variant {i + 1}</small>
                </p>
              </li>
            ))}
          </ol>
        </section>
      ))}
    </>
  );
}

export function QuizKey({ title, code, variants }: Quiz): JSX.Element {
  return (
    <div class="quiz-key">
      <h2>Answer key: {title}</h2>
      <p>To print this quiz again, choose the same questions, and give the code “{code}”.</p>
      {variants.map((items, i) => (
        <section>
          <h3>Variant {i + 1}</h3>
          <ol>
            {items.map(({ prompt, answer, tolerance, working }) => (
              <li>
                <p class="asked">
                  <WithCode text={prompt} />
                </p>
                <p>
                  <b>{answer}</b> ± {tolerance}. <WithCode text={working} />
                </p>
              </li>
            ))}
          </ol>
        </section>
      ))}
    </div>
  );
}
