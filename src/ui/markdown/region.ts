/** The lines between `// #region name` and the next `// #endregion`, moved left by the first mark's indent. */
export function extractRegion(source: string, name: string, file: string): string {
  const lines = source.split(/\r?\n/);
  const start = lines.findIndex((line) => line.trim() === `// #region ${name}`);
  if (start === -1) throw new Error(`${file} has no region named "${name}".`);
  const end = lines.findIndex((line, i) => i > start && line.trim() === '// #endregion');
  if (end === -1) throw new Error(`The region "${name}" in ${file} never ends.`);
  const indent = new RegExp(`^ {0,${String(lines[start]?.search(/\S/))}}`, 'gm');
  return lines
    .slice(start + 1, end)
    .join('\n')
    .replace(indent, '');
}
