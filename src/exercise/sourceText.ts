// Plain edits to source, to show it, search it or join it into one file.

/** For our own, formatted source. */
export function withoutImports(source: string): string {
  return withoutRegions(source)
    .replace(/^import [^;]*;\n/gm, '')
    .trimStart();
}

/** Region marks are for the lessons' listings. */
export function withoutRegions(source: string): string {
  return source.replaceAll('\r\n', '\n').replace(/^ *\/\/ #(end)?region.*\n/gm, '');
}

/** The same declarations, as part of a larger file. */
export function asLocalCode(source: string): string {
  return withoutImports(source).replace(/^export /gm, '');
}

/** A first line of `#!` is allowed only at the very start of a file, so it becomes a comment. */
export function withoutShebang(code: string): string {
  return code.replace(/^\uFEFF?#!/, '//');
}

/** For searching a student's code: what is only mentioned there was not done. */
export function withoutCommentsOrStrings(code: string): string {
  return code.replace(/\/\/.*|\/\*[^]*?(\*\/|$)|(['"])(\\.|(?!\2).)*\2?|`[^`]*`?/g, ' ');
}
