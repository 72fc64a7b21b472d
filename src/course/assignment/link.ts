// An assignment travels in a link's fragment, which browsers never send to a server.
import type { Catalogue } from '../../exercise/catalogue.ts';
import { pack, unpack } from '../../files/packed.ts';
import { readAssignment } from './assignment.ts';
import type { Assignment } from './format.ts';
import { withoutKey } from './ownQuestions.ts';

const START = '#a=';
const MOST_BYTES = 1_000_000;

export async function fragmentFor(assignment: Assignment): Promise<string> {
  return START + (await pack(JSON.stringify(withoutKey(assignment))));
}

export function holdsAssignment(fragment: string): boolean {
  return /^#a(=|%3D|$)/i.test(fragment);
}

export async function readFragment(fragment: string, catalogue: Catalogue): Promise<Assignment> {
  let json: Blob;
  try {
    json = await unpack(decodeURIComponent(fragment).slice(START.length), MOST_BYTES);
  } catch (cause) {
    throw new Error(
      'This link is damaged or cut off. Copy the whole link again, or ask for the assignment’s file.',
      { cause },
    );
  }
  if (json.size > MOST_BYTES)
    throw new Error('This link holds over 1 MB, which is too much for an assignment.');
  return readAssignment(await json.text(), catalogue);
}
