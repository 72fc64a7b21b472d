// The engine says only "not a function". The code before the call's bracket tells what was called.
import { HELPERS } from './helperSource.ts';
import { withoutCommentsOrStrings } from '../../sourceText.ts';

const isHelper = (name: string): boolean => HELPERS.some((helper) => helper.name === name);

/** three.js's methods on vectors, rays and matrices, other than those with a helper's name. */
const THREES_METHOD =
  /^(sub|clone|copy|negate|at|lerp|lengthSq|(un)?project|distanceTo\w*|applyMatrix[34]|(add|sub|cross)Vectors|(add|multiply|divide)Scalar|addScaledVector|multiplyMatrices)$/;

/** `offset` is where the engine says that the call is. Says nothing where it cannot tell. */
export function describeCall(source: string, offset: number): string {
  const before =
    source[offset] === '(' ? source.slice(0, offset) : returnedCallee(source.slice(offset));
  return describeCallee(withoutCommentsOrStrings(before).slice(-200));
}

/** For `return f(x)`, the engine points at the `return`. This gives the `f`, if there is only one. */
function returnedCallee(statement: string): string {
  // Hollow out the brackets, innermost first. Each pair becomes one mark.
  let text = withoutCommentsOrStrings(statement.slice(0, 2000));
  for (let last = ''; text !== last;) {
    last = text;
    text = text.replace(/\([^()]*\)/g, '○');
  }
  const [, callee = ''] =
    /^return\s+((?:[\w$.○[\]]|\?\.|\s+(?=\.))+)\s*○\s*(?:[;}]|\n\s*[\w}])/.exec(text) ?? [];
  return callee.replaceAll('○', '()');
}

function describeCallee(before: string): string {
  const [, owner, dot, name] = /(?:([\w$]*)\s*(\??\.)\s*)?([\w$]+)\s*$/.exec(before) ?? [];
  const needsTimes =
    'A bracket straight after a value calls it. To multiply, write `*` between them.';
  if (name === undefined) return /\)[ \t]*$/.test(before) ? needsTimes : '';
  if (/^\d/.test(name)) return needsTimes;

  if (!dot) {
    return isHelper(name)
      ? `Here \`${name}\` is a variable of your own, which hides the helper. Give it another name.`
      : `\`${name}\` is called here, but it holds no function. If you meant to multiply, write \`*\`.`;
  }
  if (owner && /^(Math|Number|Object|Array|JSON|console|performance)$/.test(owner))
    return `\`${owner}\` has no function \`${name}\`.`;
  const noMethod = `What stands before \`.${name}\` has no such method.`;
  const plainData =
    "If it is a vector or a matrix: here those are plain data, without three.js's methods.";
  if (isHelper(name)) {
    const hasSecond = HELPERS.some((it) => it.name === name && it.signature.includes(','));
    const [helper, method] = hasSecond ? ['a, b', 'b'] : ['a', ''];
    return `${noMethod} ${plainData} Write \`${name}(${helper})\`, not \`a.${name}(${method})\`.`;
  }
  return THREES_METHOD.test(name) ? `${noMethod} ${plainData} Use the helpers.` : noMethod;
}
