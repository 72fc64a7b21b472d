// A SCORM package is the whole built site, a launch page that knows the assignment, and a manifest.
import { writeZip, type NamedBytes } from '../../files/zip.ts';
import type { Assignment } from '../assignment/format.ts';
import { fragmentFor } from '../assignment/link.ts';
import { LAUNCH_PAGE, manifestOf } from './manifest.ts';

/** The build lists the site's files in it. */
export const FILE_LIST = 'files.json';
const FILES_AT_ONCE = 8;

/** `read` gives one of the site's files by its path. */
export async function scormPackage(
  assignment: Assignment,
  read: (name: string) => Promise<Uint8Array>,
): Promise<Uint8Array<ArrayBuffer>> {
  const names = JSON.parse(new TextDecoder().decode(await read(FILE_LIST))) as string[];
  // As in a link, so it has no key, and none of the instructor's words can be taken for markup.
  const fragment = await fragmentFor(assignment);
  const marked = (name: string, bytes: Uint8Array): Uint8Array => {
    if (!name.endsWith('.html')) return bytes;
    const value = name === LAUNCH_PAGE ? fragment : '';
    const html = new TextDecoder()
      .decode(bytes)
      .replace(/<html(?: data-packaged="[^"]*")?/, `<html data-packaged="${value}"`);
    return new TextEncoder().encode(html);
  };

  const files: NamedBytes[] = [];
  for (let start = 0; start < names.length; start += FILES_AT_ONCE) {
    const batch = names.slice(start, start + FILES_AT_ONCE);
    files.push(
      ...(await Promise.all(
        batch.map(async (name) => ({ name, bytes: marked(name, await read(name)) })),
      )),
    );
  }
  const manifest = new TextEncoder().encode(manifestOf(assignment, names));
  return writeZip([{ name: 'imsmanifest.xml', bytes: manifest }, ...files]);
}
