import { parser } from '@lezer/javascript';

const LOOPS = ['ForStatement', 'WhileStatement', 'DoStatement'];

/** Makes each turn of each loop call the frame's `guardLoop`. Every line keeps its number. */
export function guardLoops(javaScript: string): string {
  const insertions: [at: number, text: string][] = [];
  parser.parse(javaScript).iterate({
    enter({ name, node }) {
      if (!LOOPS.includes(name)) return;
      const statements = node.getChildren('Statement');
      const body = name === 'DoStatement' ? statements[0] : (statements.at(-1) ?? node.lastChild);
      if (body) insertions.push([body.from, '{guardLoop();'], [body.to, '}']);
    },
  });
  return insertions
    .sort(([first], [second]) => second - first)
    .reduce((code, [at, text]) => code.slice(0, at) + text + code.slice(at), javaScript);
}
