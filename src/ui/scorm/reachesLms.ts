import { siteLink } from '../shell/links.ts';

/**
 * Moodle says that a commit worked even when the network is down. But the package's files come from the LMS too, and
 * only to a student who is signed in, so asking for a small one shows whether a score could get through.
 */
export async function reachesLms(): Promise<boolean> {
  try {
    const response = await fetch(siteLink('favicon.svg'), { cache: 'no-store' });
    return response.ok && (await response.text()).trimStart().startsWith('<svg');
  } catch {
    return false;
  }
}
