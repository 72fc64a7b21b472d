import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { MOST } from '../../course/assignment/format.ts';
import type { Sitting } from '../../course/assignment/Sitting.ts';
import { normalisedId } from '../../course/assignment/studentId.ts';
import { signIn, studentAt } from '../../course/assignment/whose.ts';
import { Button } from '../forms/Button.tsx';
import { TextField } from '../forms/Fields.tsx';
import { Notice } from '../forms/Notice.tsx';
import { lms } from '../scorm/lms.ts';
import { workAs } from './workAs.ts';

interface Props {
  readonly sitting: Sitting;
}

export function WhoIsWorking({ sitting }: Props): JSX.Element {
  const { student } = sitting.saved.value;
  const isChanging = useSignal(false);
  const change = (): void => {
    isChanging.value = true;
    requestAnimationFrame(() => document.querySelector<HTMLElement>('[data-who] input')?.focus());
  };
  return (
    <section class="card" data-who>
      {student && !isChanging.value ? (
        <div class="line">
          <p class="name">
            Working as <b>{student.name}</b> ({student.id})
          </p>
          {!lms?.student && <Button onClick={change}>Not you, or a typo?</Button>}
        </div>
      ) : (
        <SignIn sitting={sitting} onDone={() => (isChanging.value = false)} />
      )}
    </section>
  );
}

function SignIn({ sitting, onDone }: Props & { readonly onDone: () => void }): JSX.Element {
  const { assignment } = sitting.saved.value;
  const { profile } = sitting.work;
  const last = studentAt(profile, assignment);
  const [name, id] = [useSignal(last?.name ?? profile.name ?? ''), useSignal(last?.id ?? '')];
  const isLacking = useSignal(false);
  const submit = (event: Event): void => {
    event.preventDefault();
    const student = { name: name.value.trim(), id: id.value.trim() };
    isLacking.value = !student.name || !normalisedId(student.id);
    if (isLacking.value) return;
    workAs(student, 'typed', (person) => {
      signIn(person, assignment, student);
      onDone();
    });
  };
  return (
    <form class="stack" onSubmit={submit}>
      <h2>Who is working?</h2>
      <p class="note">
        Use the id that your school gave you. Your questions’ numbers follow from it, so changing it
        changes them.
      </p>
      <div class="row">
        <TextField
          label="Name"
          value={name.value}
          maxLength={MOST.title}
          onInput={(typed) => (name.value = typed)}
        />
        <TextField
          label="Student id"
          value={id.value}
          maxLength={MOST.title}
          onInput={(typed) => (id.value = typed)}
        />
        <button class="button is-primary">Continue</button>
      </div>
      <div role="status">
        {isLacking.value && (
          <Notice mood="wrong" heading="Give both your name and your student id" />
        )}
      </div>
    </form>
  );
}
