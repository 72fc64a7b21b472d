// QuickJS blames the wrong line for two errors that students often make.

const DESTRUCTURING = /(?<!\(\s*)^([ \t]*(?:const|let)) *(?=[{[])/gm;

/** A failed `const { x } = …` gets the line of whatever was read last. So read something on its line. */
export function withLineMarkers(compiled: string): string {
  return compiled.replace(
    DESTRUCTURING,
    (_, start: string, offset: number) => `${start} $line${String(offset)} = Object, `,
  );
}

/** Finds a change to the variable of that name, and not to a field. */
export function assignmentTo(name: string): RegExp {
  return new RegExp(
    String.raw`(?<!(const|let|var) |[\w.])${name} *([-+*/]?=(?![=>])|\+\+|--)|(\+\+|--)${name}\b`,
  );
}

/** Assigning to a constant gets a later line. Go back to the assignment. */
export function correctedLine(compiled: string, message: string, line: number): number {
  const [, name] = /^TypeError: '(\w+)' is read-only/.exec(message) ?? [];
  if (name === undefined) return line;
  const assignment = assignmentTo(name);
  return compiled.split('\n', line).findLastIndex((text) => assignment.test(text)) + 1 || line;
}
