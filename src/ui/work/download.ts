export function download(fileName: string, content: BlobPart, type: string): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement('a'), { href, download: fileName }).click();
  // The browser reads it some time after the click.
  setTimeout(() => {
    URL.revokeObjectURL(href);
  }, 60_000);
}
