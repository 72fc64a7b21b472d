/** The whole page takes drops. A folder gives the files in it, since a glTF often comes as one. */
export function onDroppedFiles(page: HTMLElement, use: (files: Promise<File[]>) => void): void {
  document.addEventListener('dragover', (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    page.classList.add('is-dropping');
  });
  document.addEventListener('dragleave', ({ relatedTarget }) => {
    if (!relatedTarget) page.classList.remove('is-dropping');
  });
  document.addEventListener('drop', (event) => {
    const { dataTransfer } = event;
    if (!dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    page.classList.remove('is-dropping');
    const entries = [...dataTransfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
    use(
      entries.some(({ isDirectory }) => isDirectory)
        ? filesIn(entries)
        : Promise.resolve([...dataTransfer.files]),
    );
  });
}

async function filesIn(entries: readonly FileSystemEntry[]): Promise<File[]> {
  const files: File[] = [];
  for (const entry of entries) {
    if (entry.isFile) {
      const file = await new Promise<File>((resolve, reject) => {
        (entry as FileSystemFileEntry).file(resolve, reject);
      });
      files.push(
        Object.defineProperty(file, 'webkitRelativePath', { value: entry.fullPath.slice(1) }),
      );
      continue;
    }
    // A folder is listed a batch at a time.
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    for (;;) {
      const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => {
        reader.readEntries(resolve, reject);
      });
      if (batch.length === 0) break;
      files.push(...(await filesIn(batch)));
    }
  }
  return files;
}
