import { transform } from 'sucrase';
import { withoutShebang } from '../sourceText.ts';
import type { Fault } from '../verdict.ts';
import { tooLong } from './limits.ts';

/** Turns a TypeScript or JavaScript module into CommonJS. Every line keeps its number. */
export function compile(code: string): string | Fault {
  return tooLong(code) ?? compileAnyLength(withoutShebang(code));
}

/** For a file that joins several pieces of code, each already within the limit. */
export function compileAnyLength(code: string): string | Fault {
  try {
    return transform(code, { transforms: ['typescript', 'imports'], disableESTransforms: true })
      .code;
  } catch (error) {
    if (error instanceof RangeError)
      return { kind: 'syntax', message: 'It is nested too deeply.', line: null };
    const { message, loc, pos = 0 } = error as Error & { loc?: { line: number }; pos?: number };
    if (pos >= code.trimEnd().length) {
      return {
        kind: 'syntax',
        message: 'It ends too soon. Look for a bracket that is not closed.',
        line: null,
      };
    }
    const reason = message.replace(/ \(\d+:\d+\)$/, '');
    return {
      kind: 'syntax',
      message: `${reason}. Look there and just before it.`,
      line: loc?.line ?? null,
    };
  }
}
