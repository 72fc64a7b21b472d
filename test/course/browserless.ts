// The grading page's model, with a database in memory and an instructor who answers as told.
import { DeskStore } from '../../src/course/desk/DeskStore.ts';
import { Office } from '../../src/course/desk/Office.ts';
import { CATALOGUE, named, newMarker, summary } from './classroom.ts';

export function fakeBrowser(stored = {}, marker = newMarker) {
  const data = new Map(Object.entries(stored));
  const browser = { data, isFull: false, tabs: new Set(), heard: [] };
  const read = (keys) => keys.map((key) => structuredClone(data.get(key)));
  const store = new DeskStore({
    keys: async () => [...data.keys()],
    read: async (keys) => read(keys),
    async change(keys, change) {
      const values = change(read(keys));
      if (browser.isFull) throw new Error('Full');
      for (const [i, key] of keys.entries()) {
        if (values[i] === undefined) data.delete(key);
        else data.set(key, structuredClone(values[i]));
      }
    },
  });

  /** Waits until every tab has stored its work, and heard of the others'. */
  browser.settle = async () => {
    do
      await Promise.all([
        ...browser.heard.splice(0),
        ...[...browser.tabs].map(({ office }) => office.desk.value?.saved),
      ]);
    while (browser.heard.length > 0);
  };

  browser.openTab = async () => {
    const tab = {
      asked: [],
      /** Gives the index of a choice, or null to cancel. */
      answer: () => 0,
      get desk() {
        return tab.office.desk.value;
      },
      get shown() {
        return summary(tab.desk.assessment.value);
      },
      async drop(files) {
        await tab.office.drop(named(files));
        await browser.settle();
      },
      async decide(rulings) {
        tab.desk.decide(rulings);
        await browser.settle();
      },
      async reload() {
        await browser.settle();
        browser.tabs.delete(tab);
        return browser.openTab();
      },
    };
    tab.office = new Office({
      store,
      catalogue: CATALOGUE,
      newMarker: marker,
      ask: async (question) => tab.answer((tab.asked.push(question), question)),
      announce: (news) =>
        browser.heard.push(
          ...[...browser.tabs]
            .filter((other) => other !== tab)
            .map(({ office }) => office.hear(news)),
        ),
    });
    browser.tabs.add(tab);
    await tab.office.resume();
    await browser.settle();
    return tab;
  };
  return browser;
}
