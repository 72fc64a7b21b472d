// From the LMS's name for a file to people in the roster.
import type { Part, Student } from '../assignment/format.ts';
import { nameKey, normalisedId } from '../assignment/studentId.ts';
import { originsOf, type Origin } from '../lms/fileName.ts';
import { LMS_NAMES, type Person } from '../lms/roster.ts';
import { startsOf, type Directory } from './Directory.ts';
import type { Submission } from './format.ts';
import { typedKey } from './topics.ts';

/** Whom the LMS says that a file is from. */
export interface Sending {
  readonly origin: Origin | undefined;
  /** Empty if the roster does not show it. */
  readonly senders: readonly Person[];
  readonly isMoodleGroup: boolean;
  /** Why it is empty. */
  readonly doubt: string | null;
}

/** The LMS's number if the file has one, or else its signature. */
export function senderKey({ origin }: Sending, { handIn, key }: Submission): string {
  if (origin?.number) return `${origin.lms}:${origin.number}`;
  return handIn ? typedKey(handIn.student) : key;
}

export function sendingOf(file: Submission, part: Part, directory: Directory | null): Sending {
  if (!directory) return sendingAlone(file);
  const origins = originsOf(file.path);
  const [origin] = origins;
  const unknown = (doubt: string): Sending => ({
    origin: origins.length === 1 ? origin : undefined,
    senders: [],
    isMoodleGroup: origin?.lms === 'moodle' && origin.number === null,
    doubt,
  });
  if (!origin) return unknown('Its name does not say who sent it.');
  if (origin.lms !== directory.roster.lms)
    return unknown(
      `It is from ${LMS_NAMES[origin.lms]}, but the roster is from ${LMS_NAMES[directory.roster.lms]}.`,
    );
  if (origin.number === null)
    return unknown(
      origin.lms === 'canvas'
        ? 'Canvas has made it anonymous.'
        : `Moodle files everyone who is in no single group under “${origin.name}”, so it does not say who sent it.`,
    );

  const [only, rival] =
    origin.lms === 'canvas'
      ? canvasSendings(origins, directory)
      : moodleSendings(origin, part, file.handIn?.student, directory);
  if (only && rival)
    return unknown(
      `Its name holds the IDs of both ${only.senders[0]?.name ?? ''} and ${rival.senders[0]?.name ?? ''}.`,
    );
  return only ?? unknown(`The roster has no “${origin.name}” with the number ${origin.number}.`);
}

/** Where two numbers in the name are students' IDs, the name before them may settle it. */
function canvasSendings(origins: readonly Origin[], directory: Directory): Sending[] {
  const sendings = origins
    .map((origin) => ({
      origin,
      senders: [directory.person(`canvas:${origin.number ?? ''}`) ?? []].flat(),
      isMoodleGroup: false,
      doubt: null,
    }))
    .filter(({ senders }) => senders.length > 0);
  const named = sendings.filter(({ origin, senders }) =>
    senders.some(({ name }) => normalisedId(name) === normalisedId(origin.name)),
  );
  return named.length > 0 ? named : sendings;
}

/** A group's number may equal a student's. So something else must bear the number out. */
function moodleSendings(
  origin: Origin,
  { isGroup }: Part,
  signer: Student | undefined,
  directory: Directory,
): Sending[] {
  const { name, number } = origin;
  const from = (senders: readonly Person[], isMoodleGroup: boolean): Sending[] => [
    { origin, senders, isMoodleGroup, doubt: null },
  ];
  const person = directory.person(`moodle:${number ?? ''}`);
  const isNamed = (text: string): boolean => nameKey(text) === nameKey(person?.name ?? '');
  // Older versions give each member a copy, named "Group-Student". Under blind marking the name is "Participant".
  const isOwn =
    isNamed(name) ||
    normalisedId(person?.cells[0] ?? '') === normalisedId(`${name}${number ?? ''}`);
  const isCopy = startsOf(name)
    .slice(1)
    .some((start) => isNamed(name.slice(start.length + 1)));
  if (person && (isOwn || (isCopy && !isGroup))) return from([person], false);

  const members = startsOf(name)
    .map((start) => directory.group(start))
    .find(({ length }) => length > 0);
  if (members) return from(members, true);
  return person && (isCopy || (signer && directory.match(signer).suspects.includes(person)))
    ? from([person], false)
    : [];
}

/** With no roster, the LMS's number can only be taken at its word. */
export function sendingAlone({ path, handIn }: Submission): Sending {
  const origins = originsOf(path);
  const letters = (name: string): string => Array.from(normalisedId(name)).sort().join('');
  const origin =
    origins.length === 1
      ? origins[0]
      : origins.find(({ name }) => letters(name) === letters(handIn?.student.name ?? ''));
  return { origin, senders: [], isMoodleGroup: false, doubt: null };
}
