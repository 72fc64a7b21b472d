/** FNV-1a of stored text. Storing the same JSON again may reorder its fields, which does not count. */
export function checksum(text: string): number {
  const ordered = withFieldsInOrder(text);
  let sum = 0x811c9dc5;
  for (let i = 0; i < ordered.length; i++) sum = Math.imul(sum ^ ordered.charCodeAt(i), 0x01000193);
  return sum;
}

function withFieldsInOrder(text: string): string {
  try {
    return JSON.stringify(JSON.parse(text), (_, value: unknown) =>
      typeof value === 'object' && value !== null && !Array.isArray(value)
        ? Object.fromEntries(Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1)))
        : value,
    );
  } catch {
    return text;
  }
}
