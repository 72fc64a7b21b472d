import { excerpt } from './problems.ts';

/** A model's file and those chosen with it. Nothing that a model names is sought anywhere else. */
export class Source {
  readonly file: File;
  readonly notes = new Set<string>();
  private readonly files: readonly File[];

  constructor(file: File, files: readonly File[]) {
    this.file = file;
    this.files = files;
  }

  /** The chosen file that `uri` means, where it is written in the file `from`. */
  find(uri: string, from = this.file): File | undefined {
    if (isLink(uri)) return undefined;
    // A percent sign may be an escape, or part of the name.
    const paths = [uri, unescaped(uri)].map((path) => tidyPath(`${pathOf(from)}/../${path}`));
    const atPath = this.files.find((file) => paths.includes(tidyPath(pathOf(file))));
    if (atPath) return atPath;

    // A file dialog drops the folders, and exporters write paths of their own machine.
    const names = paths.map(baseName);
    const [named, another] = this.files.filter((file) => names.includes(tidyPath(file.name)));
    if (named && another) {
      this.notes.add(`Several files are named ${named.name}. ${pathOf(named)} was used.`);
    }
    return named;
  }

  /** The data in a `data:` URI, or the chosen file that any other URI means. */
  async open(uri: string, from = this.file): Promise<Blob | undefined> {
    // Fetching a data: URI only decodes it.
    return isData(uri) ? (await fetch(uri)).blob() : this.find(uri, from);
  }

  /** Notes why a file that the model can do without was not found. */
  noteMissing(what: string, uri: string): void {
    this.notes.add(
      isLink(uri)
        ? `The ${what} ${shown(uri)} is a link, and links are not followed.`
        : `The ${what} ${shown(uri)} is missing. Choose it together with ${this.file.name}.`,
    );
  }
}

export function isData(uri: string): boolean {
  return /^data:/i.test(uri);
}

/** `https://host/…` or `//host/…`. A drive letter or `file:` starts a path, not a link. */
export function isLink(uri: string): boolean {
  return /^\s*(?!file:)([a-z][a-z\d+.-]+:)?\/\//i.test(uri);
}

/** A URI as a message names it. */
export function shown(uri: string): string {
  return excerpt(isLink(uri) ? uri : unescaped(uri));
}

function pathOf(file: File): string {
  return file.webkitRelativePath || file.name;
}

function baseName(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

/** One spelling for each path. macOS and Windows store accented letters differently. */
function tidyPath(path: string): string {
  const parts: string[] = [];
  for (const part of path
    .normalize()
    .toLowerCase()
    .split(/[/\\]+/)) {
    if (part === '..') parts.pop();
    else if (part !== '.') parts.push(part);
  }
  return parts.join('/');
}

function unescaped(uri: string): string {
  try {
    return decodeURIComponent(uri);
  } catch {
    return uri;
  }
}
