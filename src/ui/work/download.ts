export function download(fileName: string, text: string, type: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement('a'), { href, download: fileName }).click();
  // The browser reads it some time after the click.
  setTimeout(() => {
    URL.revokeObjectURL(href);
  }, 60_000);
}
