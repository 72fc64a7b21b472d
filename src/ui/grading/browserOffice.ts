// Gives the grading page's model what only a browser has: its database, its workers and its other tabs.
import { signal } from '@preact/signals';
import { createStore, keys, promisifyRequest } from 'idb-keyval';
import type { News } from '../../course/desk/Desk.ts';
import { DeskStore, type Records } from '../../course/desk/DeskStore.ts';
import { Office } from '../../course/desk/Office.ts';
import type { Question } from '../../course/desk/questions.ts';
import { checkFileSize } from '../../course/grading/intake.ts';
import { Marker } from '../../course/grading/Marker.ts';
import type { Catalogue } from '../../exercise/catalogue.ts';
import type { NamedBytes } from '../../files/zip.ts';
import { startWorker } from '../practice/sandbox.ts';
import { siteLink } from '../shell/links.ts';
import { keepStorage } from '../work/keepStorage.ts';

export type OpenQuestion = Question & { readonly answer: (choice: number | null) => void };

export const openQuestion = signal<OpenQuestion | null>(null);

export function ask(question: Question): Promise<number | null> {
  return new Promise((resolve) => {
    openQuestion.value?.answer(null);
    openQuestion.value = {
      ...question,
      answer: (choice) => {
        openQuestion.value = null;
        resolve(choice);
      },
    };
  });
}

const database = createStore('picklab-grading', 'desks');
const valuesIn = (store: IDBObjectStore, names: readonly string[]): Promise<unknown[]> =>
  Promise.all(names.map((name) => promisifyRequest<unknown>(store.get(name))));

// Each is async, because a browser that blocks storage throws at once.
const records: Records = {
  keys: async () => keys<string>(database),
  read: async (names) => database('readonly', (store) => valuesIn(store, names)),
  change: async (names, change) =>
    database('readwrite', async (store) => {
      const values = change(await valuesIn(store, names));
      for (const [i, name] of names.entries()) {
        if (values[i] === undefined) store.delete(name);
        else store.put(values[i], name);
      }
      await promisifyRequest(store.transaction);
    }),
};

export function openOffice(catalogue: Catalogue): Office {
  const otherTabs = new BroadcastChannel('picklab-desks');
  const office = new Office({
    catalogue,
    ask,
    store: new DeskStore(records),
    newMarker: () => new Marker(catalogue, startWorker, navigator.hardwareConcurrency),
    announce: (news) => {
      keepStorage();
      otherTabs.postMessage(news);
    },
  });
  otherTabs.addEventListener('message', ({ data }: MessageEvent<News>) => void office.hear(data));
  addEventListener('beforeunload', (event) => {
    // A drop is stored only once its code has been run.
    if (office.desk.value?.isUnsaved.value || office.progress.value) event.preventDefault();
  });
  return office;
}

export async function bytesOf(chosen: File[] | Promise<File[]>): Promise<NamedBytes[]> {
  const files = await chosen;
  for (const { name, size } of files) checkFileSize(name, size);
  return Promise.all(
    files.map(async (file) => ({
      name: file.webkitRelativePath || file.name,
      bytes: new Uint8Array(await file.arrayBuffer()),
    })),
  );
}

export function fetchSample(): Promise<NamedBytes[]> {
  return Promise.all(
    ['assignment.json', 'canvas.csv', 'canvas.zip'].map(async (name) => {
      const response = await fetch(siteLink(`teach/sample/${name}`));
      if (!response.ok) throw new Error(`The sample’s ${name} did not load.`);
      return { name, bytes: new Uint8Array(await response.arrayBuffer()) };
    }),
  );
}
