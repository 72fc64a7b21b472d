// SCORM 1.2 gives a page the student's record only as it opens. Moodle also shows the stored score in the
// table of contents that its player refreshes, and asking for that changes nothing.
import type { LmsWindow } from './findApi.ts';

/** The score that the LMS holds at this moment. Null if it did not answer. */
export type AskForScore = () => number | null;

const FRAMES_THE_PACKAGE = '/mod/scorm/loadSCO.php?';
const GIVES_THE_CONTENTS = '/mod/scorm/prereqs.php?';
/** Our entry ends in "(Score: 75)", in the student's language, once there is a score. */
const OUR_ENTRY = /<a data-scoid=.*?(?:&nbsp;([\d.]+)\))?<\/a>/s;

/** Null in any other LMS. */
export function moodleScore(lmsWindow: LmsWindow): AskForScore | null {
  const sessionKey = (lmsWindow as { M?: { cfg?: { sesskey?: string } } }).M?.cfg?.sesskey;
  const frameAddress = frameElement?.getAttribute('src');
  if (!sessionKey || !frameAddress?.includes(FRAMES_THE_PACKAGE)) return null;
  const address = `${frameAddress.replace(FRAMES_THE_PACKAGE, GIVES_THE_CONTENTS)}&sesskey=${sessionKey}`;
  const ask = (): number | null => {
    const entry = OUR_ENTRY.exec(textAt(address));
    return entry && Number(entry[1] ?? 0);
  };
  return ask() === null ? null : ask;
}

/** It blocks, as Moodle's own commit does, because the tab may be closed a moment after a pass. */
function textAt(address: string): string {
  const request = new XMLHttpRequest();
  request.open('GET', address, false);
  try {
    request.send();
  } catch {
    return '';
  }
  return request.responseText;
}
