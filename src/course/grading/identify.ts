// Whose a hand-in is. There are three witnesses: the LMS's name for the file, the typed id and the typed
// name. Where they disagree, this says so, and nobody is graded until the instructor decides.
import type { HandIn, Part, Student } from '../assignment/format.ts';
import { nameKey, normalisedId } from '../assignment/studentId.ts';
import type { Person } from '../lms/roster.ts';
import type { Directory } from './Directory.ts';
import type { Submission } from './format.ts';
import { sendingAlone, type Sending } from './sending.ts';
import { typedKey } from './topics.ts';

export interface Identity {
  /** For a group these are proposed, until the instructor confirms them. */
  readonly owners: readonly Person[];
  /** Others whom something in the file points to. */
  readonly suspects: readonly Person[];
  /** Why there are no owners, or what else to know before confirming them. */
  readonly doubt: string | null;
  /** The LMS names one student, and the signature does not bear that out. */
  readonly mismatch: string | null;
}

const signature = ({ name, id }: Student): string => `“${name}” (${id})`;
const namesOf = (people: readonly Person[]): string => people.map(({ name }) => name).join(' and ');

/** `sendings` has one for each copy of the file. */
export function identify(
  handIn: HandIn | null,
  sendings: readonly Sending[],
  part: Part,
  directory: Directory,
): Identity {
  const senders = [...new Set(sendings.flatMap((sending) => sending.senders))];
  const unknown = senders.length === 0 ? (sendings[0]?.doubt ?? null) : null;
  if (handIn && part.isGroup) return identifyGroup(handIn, senders, sendings, unknown, directory);

  const suspects = handIn
    ? directory.match(handIn.student).suspects.filter((person) => !senders.includes(person))
    : [];
  const [sender, other] = senders;
  const isMismatch = handIn && sender && !other && !directory.bearsOut(sender, handIn.student);
  const pointsTo =
    suspects.length > 0 ? `points to ${namesOf(suspects)}` : 'is nobody in the roster';
  return {
    owners: senders,
    suspects,
    doubt: other ? 'The LMS names a group, but this part is individual.' : unknown,
    mismatch: isMismatch
      ? `The LMS says that it is from ${sender.name}. It is signed ${signature(handIn.student)}, which ${pointsTo}.`
      : null,
  };
}

function identifyGroup(
  handIn: HandIn,
  senders: readonly Person[],
  sendings: readonly Sending[],
  unknown: string | null,
  directory: Directory,
): Identity {
  const isBlind = senders.length > 0 && senders.every((person) => directory.isBlind(person));
  const listed = (isBlind ? [] : [handIn.student, ...handIn.members]).map((student) => {
    const { person, suspects } = directory.match(student);
    const [sender, rival] = senders.filter((each) => directory.bearsOut(each, student));
    return { student, suspects, person: person ?? (rival ? undefined : sender) };
  });
  const members = listed.flatMap(({ person }) => person ?? []);
  const owners = [...new Set([...senders, ...members])];

  // Moodle's group is the whole truth about who is in it. Any other sender must be listed in the file.
  const misfits = sendings.some(({ isMoodleGroup, senders }) => isMoodleGroup && senders.length > 0)
    ? members
        .filter((person) => !senders.includes(person))
        .map(({ name }) => `${name} is not in this Moodle group.`)
    : senders
        .filter((person) => !members.includes(person))
        .map(({ name }) => `The LMS says that it is from ${name}, whom the file does not list.`);
  const unmatched = listed.filter(({ person }) => !person);
  const puzzles = unmatched.map(({ student, suspects }) => {
    if (suspects.length === 0) return `${signature(student)} is not in the roster.`;
    const isOneName = suspects.every(({ name }) => nameKey(name) === nameKey(student.name));
    return `${isOneName ? `${signature(student)} could be either of` : `The name and the id of ${signature(student)} disagree. They point to`} ${namesOf(suspects.toReversed())}.`;
  });
  return {
    owners,
    suspects: [...new Set(unmatched.flatMap(({ suspects }) => suspects))].filter(
      (person) => !owners.includes(person),
    ),
    doubt: [unknown, ...puzzles, ...misfits].filter(Boolean).join(' ') || null,
    mismatch: null,
  };
}

/**
 * The people in a file, as they are known with no roster. What is decided about them then is kept under
 * these keys, and follows the file to its students when a roster comes.
 */
export function peopleAlone(file: Submission, part: Part): Person[] {
  const { handIn } = file;
  const { origin } = sendingAlone(file);
  const typed = (student: Student): Person => ({
    key: typedKey(student),
    name: student.name || student.id,
    ids: [student.id],
  });
  if (handIn && part.isGroup)
    return [
      ...new Map(
        [handIn.student, ...handIn.members].map((student) => [typedKey(student), typed(student)]),
      ).values(),
    ];
  if (!origin?.number) return handIn ? [typed(handIn.student)] : [];

  // Not the roster's key for that number: the file may turn out to be a group's, or someone else's.
  const key = `${origin.lms}-file:${origin.number}:${normalisedId(handIn?.student.id ?? '')}`;
  return [{ ...(handIn ? typed(handIn.student) : { name: origin.name, ids: [] }), key }];
}
