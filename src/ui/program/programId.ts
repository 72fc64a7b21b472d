/** Work is saved under this id, so neither the lesson's slug nor the program's name may change. */
export function programId(lessonFolder: string, name: string): string {
  return `${lessonFolder.replace(/^.*\/\d+-/, '')}-${name}`;
}
