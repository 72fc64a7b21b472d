import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Desk } from '../../course/desk/Desk.ts';
import type { Paper } from '../../course/grading/papers.ts';
import { giveTo } from '../../course/grading/rulings.ts';
import type { Person } from '../../course/lms/roster.ts';
import { Button } from '../forms/Button.tsx';
import { Checkbox, SelectField } from '../forms/Fields.tsx';

const nameAndId = ({ name, ids }: Person): string =>
  ids.length > 0 ? `${name} (${ids.at(-1) ?? ''})` : name;

/** Whoever is only suspected is listed, but never ticked for the instructor. */
export function OwnerChooser({
  desk,
  paper,
}: {
  readonly desk: Desk;
  readonly paper: Paper;
}): JSX.Element {
  const { part, roster } = desk.assessment.value;
  const { owners, suspects, submission } = paper;
  const people = roster?.people ?? owners;
  const isGroup = part.isGroup || owners.length > 1;
  const student = submission.handIn?.student;
  const [likely, rival] = owners.length > 0 || !student ? owners : suspects;
  const ticked = useSignal(
    (isGroup ? owners : likely && !rival ? [likely] : []).map(({ key }) => key),
  );
  const chosen = people.filter(({ key }) => ticked.value.includes(key));
  const tick = (key: string, isTicked: boolean): void => {
    ticked.value = [
      ...(isGroup ? ticked.value.filter((other) => other !== key) : []),
      ...(isTicked ? [key] : []),
    ];
  };

  return (
    <div class="stack owner-chooser">
      {isGroup && (
        <div class="toolbar">
          {[...new Set([...owners, ...suspects, ...chosen])].map((person) => (
            <Checkbox
              key={person.key}
              label={nameAndId(person)}
              value={chosen.includes(person)}
              onInput={(isTicked) => {
                tick(person.key, isTicked);
              }}
            />
          ))}
        </div>
      )}
      <div class="row">
        <SelectField
          label={isGroup ? 'Add a student' : 'Student'}
          value={isGroup ? '' : (chosen[0]?.key ?? '')}
          options={[
            ['', 'Choose…'],
            ...people.map((person) => [person.key, nameAndId(person)] as const),
          ]}
          onInput={(key) => {
            tick(key, true);
          }}
        />
        <Button
          disabled={chosen.length === 0}
          onClick={() => {
            desk.decide(giveTo(paper, chosen));
          }}
        >
          {isGroup ? 'Confirm these members' : 'Give it to this student'}
        </Button>
      </div>
    </div>
  );
}
