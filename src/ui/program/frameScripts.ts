// All the code that a program's frame is sent. It holds three.js, so it is loaded when a program first runs.
import { compileModule } from '../../exercise/runtimes/three/compileModule.ts';
import { asDefinitions, librariesFor, modelsFor } from '../../exercise/runtimes/three/supplies.ts';
import type { Fault } from '../../exercise/verdict.ts';
import entrySource from './frame/entry.ts?bundle';
import watchSource from './frame/watch.ts?bundle';
import { guardLoops } from './guardLoops.ts';
import type { Launch } from './messages.ts';

/** A program's source by file name, in the order that the files run. */
export type ProgramFiles = Readonly<Record<string, string>>;

/** Each file is a script of its own, so that an error in it names its own lines. */
export function frameScripts(files: ProgramFiles, replay?: Launch['replay']): string[] | Fault {
  const definitions: string[] = [];
  for (const [name, code] of Object.entries(files)) {
    const compiled = compileModule(code);
    if (typeof compiled !== 'string') return compiled;
    definitions.push(
      `Object.assign($files, ${guardLoops(`(${asDefinitions({ [name]: compiled })})`)});\n//# sourceURL=${name}`,
    );
  }
  const sources = [...Object.values(files), "'picklab'"];
  const launch: Launch = { models: modelsFor(sources), replay };
  return [
    `const $files = {}, $run = (function (exports) {${entrySource}\n; return exports; })({}).prepare(
      ${JSON.stringify(launch)}, ${asDefinitions(librariesFor(sources))}, ${asDefinitions({ watch: watchSource })}.watch);`,
    ...definitions,
    '$run($files);',
  ];
}
