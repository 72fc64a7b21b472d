// A figure's state in a link: `#<step>~<version><packed JSON>`. The step comes first, so that a link that is cut off still has it.
import type { Figure, Lead } from '../../../figure/model/figure.ts';
import { fitState } from '../../../figure/model/fitState.ts';
import type { PickState } from '../../../figure/model/scene.ts';
import { pack, unpack } from '../../../files/packed.ts';

const VERSION = 1;
const MOST_BYTES = 100_000;

/** The whole state is kept, so the link shows the same even if the step comes to open differently. */
export interface Linked {
  readonly state: PickState;
  readonly lead: Lead;
}

export async function fragmentOf(stepId: string, linked: Linked): Promise<string> {
  return `#${stepId}~${String(VERSION)}${await pack(JSON.stringify(linked))}`;
}

/** `code` is what follows the tilde. */
export async function readState(
  figure: Figure,
  stepId: string,
  code: string,
): Promise<Linked | 'damaged' | 'newer'> {
  if (Number(code[0]) > VERSION) return 'newer';
  try {
    const json = await unpack(decodeURIComponent(code.slice(1)), MOST_BYTES);
    const { state, lead } = JSON.parse(await json.text()) as { state: object; lead: unknown };
    return { state: fitState(figure, stepId, state), lead: lead === 'camera' ? lead : 'observer' };
  } catch {
    return 'damaged';
  }
}
