import { compile } from '../../sandbox/compile.ts';
import type { Fault } from '../../verdict.ts';

/**
 * A module of a program, as the body of a CommonJS function that returns a promise, so that it may
 * `await` at its top level. Every line keeps its number.
 */
export function compileModule(code: string): string | Fault {
  const compiled = compile(code);
  if (typeof compiled !== 'string') return compiled;
  return `return (async () => {${compiled.replace(/\bimport\.meta\b/g, 'module.meta')}\n})();`;
}

/** For our own modules, which a reader cannot mend. */
export function compileOurs(code: string): string {
  const compiled = compileModule(code);
  if (typeof compiled !== 'string')
    throw new Error(`Line ${String(compiled.line)}: ${compiled.message}`);
  return compiled;
}
