import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { MOST, type Student } from '../../../course/assignment/format.ts';
import type { Sitting } from '../../../course/assignment/Sitting.ts';
import { Button } from '../../forms/Button.tsx';
import { TextField } from '../../forms/Fields.tsx';

export function Members({ sitting }: { readonly sitting: Sitting }): JSX.Element {
  const { members } = sitting.saved.value;
  const rows = useRef<HTMLDivElement>(null);
  const replace = (at: number, ...others: Student[]): void => {
    sitting.changeMembers((stored) => stored.toSpliced(at, 1, ...others));
  };
  const add = (): void => {
    sitting.changeMembers((stored) => [...stored, { name: '', id: '' }]);
    requestAnimationFrame(() => rows.current?.lastElementChild?.querySelector('input')?.focus());
  };
  return (
    <div class="stack">
      <h3>Your group</h3>
      <p class="note">
        List the others. To pool your work, each downloads a hand-in, and one of you opens them all
        at the foot of this page.
      </p>
      <div ref={rows} class="stack">
        {members.map((member, i) => (
          <div class="row">
            <TextField
              label="Member’s name"
              value={member.name}
              maxLength={MOST.title}
              onInput={(name) => {
                replace(i, { ...member, name });
              }}
            />
            <TextField
              label="Their student id"
              value={member.id}
              maxLength={MOST.title}
              onInput={(id) => {
                replace(i, { ...member, id });
              }}
            />
            <Button
              onClick={() => {
                replace(i);
              }}
            >
              Remove
            </Button>
          </div>
        ))}
      </div>
      <div class="toolbar">
        <Button disabled={members.length >= MOST.members} onClick={add}>
          Add a member
        </Button>
      </div>
    </div>
  );
}
