/** For a file's name: letters and digits of any script, joined by hyphens. */
export function safeName(...parts: string[]): string {
  const words =
    parts
      .join(' ')
      .normalize('NFC')
      .match(/[\p{L}\p{N}]+/gu) ?? [];
  return Array.from(words.join('-')).slice(0, 60).join('') || 'unnamed';
}
