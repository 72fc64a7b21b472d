import { Checker } from '../../exercise/typing/Checker.ts';
import type { Setting } from '../../exercise/typing/setting.ts';

/** With an offset it asks what the name there is. Without one, it asks for the hints. */
export interface TypeQuestion {
  readonly setting: Setting;
  readonly code: string;
  readonly offset?: number;
}

const checkers = new Map<string, Promise<Checker>>();

async function answer({ setting, code, offset }: TypeQuestion): Promise<unknown> {
  const key = JSON.stringify(setting);
  const checker = checkers.get(key) ?? Checker.for(setting);
  checkers.set(key, checker);
  return offset === undefined
    ? (await checker).hints(code)
    : (await checker).describe(code, offset);
}

addEventListener('message', ({ data, ports: [replyTo] }: MessageEvent<TypeQuestion>) => {
  // Types are a help, so without them the editor simply says nothing.
  void answer(data)
    .catch(() => null)
    .then((reply) => replyTo?.postMessage(reply));
});
