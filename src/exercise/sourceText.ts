// Plain edits to our own, Prettier-formatted source, to show it or to join it into one file.

export function withoutImports(source: string): string {
  return source
    .replaceAll('\r\n', '\n')
    .replace(/^import [^;]*;\n/gm, '')
    .replace(/^ *\/\/ #(end)?region.*\n/gm, '')
    .trimStart();
}

/** The same declarations, as part of a larger file. */
export function asLocalCode(source: string): string {
  return withoutImports(source).replace(/^export /gm, '');
}
