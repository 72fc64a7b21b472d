// All that a program may import or fetch. It is large, so it is loaded only when a program is run.
import LIBRARIES from 'virtual:programs/libraries';
import { libraryName } from './play/modules.ts';

const MODELS = import.meta.glob<string>('/lessons/**/*.glb', {
  query: '?base64',
  import: 'default',
  eager: true,
});

const mentions = (sources: readonly string[], name: string): boolean =>
  sources.some((source) => source.includes(name));

/** The libraries that these modules name, as CommonJS. The others are listed, but left empty. */
export function librariesFor(sources: readonly string[]): Record<string, string> {
  const named = sources.flatMap((source) =>
    Array.from(source.matchAll(/['"`]((?:three|picklab)[\w./-]*)['"`]/g), ([, name = '']) =>
      libraryName(name),
    ),
  );
  return Object.fromEntries(
    Object.entries(LIBRARIES).map(([name, text]) => [
      name,
      name === 'three' || named.includes(name) ? text : '',
    ]),
  );
}

/** The model files that these modules name, in base 64. */
export function modelsFor(sources: readonly string[]): Record<string, string> {
  return Object.fromEntries(
    Object.entries(MODELS)
      .map(([file, base64]) => [file.replace(/^.*\//, ''), base64] as const)
      .filter(([name]) => mentions(sources, name)),
  );
}

export { LIBRARIES };

/** The source of an object that holds each module as a function. */
export function asDefinitions(modules: Readonly<Record<string, string>>): string {
  const entries = Object.entries(modules).map(
    ([name, body]) => `${JSON.stringify(name)}: function (exports, module, require) {${body}\n}`,
  );
  return `{${entries.join()}}`;
}
