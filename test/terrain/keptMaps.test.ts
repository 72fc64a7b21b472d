import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { MapKeeper, newDraft } from '../../src/ui/terrain/kept/MapKeeper.ts';
import { MapShelf } from '../../src/ui/terrain/kept/MapShelf.ts';

const mapOf = (name) => ({
  name,
  columns: 2,
  rows: 2,
  bits: 32,
  samples: Float32Array.of(1, 2, 3, NaN),
});

/** Like IndexedDB, it stores copies. */
function browser() {
  const stored = new Map();
  const records = {
    stored,
    isFull: false,
    keys: async () => [...stored.keys()],
    get: async (key) => structuredClone(stored.get(key)),
    async setMany(entries) {
      if (records.isFull) throw new Error('QuotaExceededError');
      for (const [key, value] of structuredClone(entries)) stored.set(key, value);
    },
    delMany: async (keys) => keys.forEach((key) => stored.delete(key)),
  };
  return records;
}

/** A page that has just loaded, and has brought back the map that it was left with. */
async function load(records, { page = 'playground', profile = 'guest' } = {}) {
  const landscape = Object.assign(new EventTarget(), { opened: mapOf('island') });
  const keeper = new MapKeeper(landscape, new MapShelf(records, profile), page);
  const tab = {
    keeper,
    heights: landscape.opened.samples.slice(),
    show(draft) {
      tab.heights = draft.samples().slice();
      return keeper.switchTo(draft);
    },
    set(index, height) {
      const samples = tab.heights.fill(height, index, index + 1);
      landscape.ground = { toSamples: () => ({ samples }) };
      landscape.dispatchEvent(new Event('edit'));
      return keeper.hasEdits();
    },
    /** Each map that it lists, as its name and its heights. */
    async listed() {
      const drafts = await Promise.all((await keeper.list()).versions.map((v) => keeper.load(v)));
      return drafts.map((draft) => `${draft.opened.name} ${draft.samples().join()}`).sort();
    },
  };
  const version = await keeper.lastShown();
  if (version) await tab.show(await keeper.load(version));
  return tab;
}

test('a page comes back with its edits, and still knows the map as it was opened', async () => {
  const records = browser();
  const tab = await load(records);
  await tab.show(newDraft(mapOf('mine')));
  await Promise.all([tab.set(0, 7), tab.set(1, 8.5), tab.set(3, 9)]);

  const again = await load(records);
  expect([...again.heights]).toEqual([7, 8.5, 3, 9]);
  expect(again.keeper.current.opened).toEqual(mapOf('mine'));
  expect(await again.listed()).toEqual(['mine 7,8.5,3,9']);
});

test('edits are kept when another map opens at once, and other pages list them', async () => {
  const records = browser();
  const tab = await load(records);
  await Promise.all([tab.set(0, 7), tab.show(newDraft(mapOf('next'))), tab.set(1, 8)]);

  const lesson = await load(records, { page: 'lesson' });
  expect(lesson.keeper.current.latest).toBeNull();
  expect(await lesson.listed()).toEqual(['island 7,2,3,NaN', 'next 1,8,3,NaN']);
  expect(await (await load(records, { profile: 'other' })).listed()).toEqual([]);
});

test('two tabs that edit one map end with a version each', async () => {
  const records = browser();
  const first = await load(records);
  await first.set(0, 7);
  const second = await load(records);
  await first.set(1, 8);
  await second.set(2, 9);
  expect(await first.listed()).toEqual(['island 7,2,9,NaN', 'island 7,8,3,NaN']);
});

test('edits that are discarded, or changed back, leave nothing stored', async () => {
  const records = browser();
  const tab = await load(records);
  await tab.set(0, 7);
  expect(await tab.set(0, 1)).toBe(false);
  expect(records.stored.size).toBe(0);

  await tab.set(0, 7);
  await tab.keeper.discard(tab.keeper.current);
  await tab.show(newDraft(mapOf('island')));
  expect(records.stored.size).toBe(0);
});

test('with full storage, edits last as long as the page, and those stored before are safe', async () => {
  const records = browser();
  const tab = await load(records);
  await tab.set(0, 7);
  records.isFull = true;
  await tab.set(1, 8);
  await tab.show(newDraft(mapOf('next')));
  expect([tab.keeper.hasRefused, await tab.listed()]).toEqual([true, ['island 7,8,3,NaN']]);
  expect(await (await load(records)).listed()).toEqual(['island 7,2,3,NaN']);

  records.isFull = false;
  await tab.show(await tab.keeper.load((await tab.keeper.list()).versions[0]));
  await tab.set(2, 9);
  expect(tab.keeper.hasRefused).toBe(false);
  expect(await (await load(records)).listed()).toEqual(['island 7,8,9,NaN']);
});

test('version 1 opens, and a newer or damaged map is reported and left alone', async () => {
  const records = browser();
  const label = { name: 'old', columns: 2, rows: 2, mapId: 'm', editedAt: 5 };
  const changes = { indices: Uint32Array.of(2), samples: Float32Array.of(-4) };
  records.stored
    .set('guest/opened/m', { version: 1, data: mapOf('old') })
    .set('guest/changes/a', { version: 1, data: changes })
    .set('guest/version/m/a', { version: 1, data: { ...label, id: 'a' } })
    .set('guest/version/m/b', { version: 99, data: {} })
    .set('guest/version/m/c', null);
  const tab = await load(records);
  expect(await tab.listed()).toEqual(['old 1,2,-4,NaN']);
  const { versions, unreadable } = await tab.keeper.list();
  expect(unreadable).toBe(2);

  await tab.keeper.discard(await tab.keeper.load(versions[0]));
  expect([...records.stored.keys()]).toEqual([
    'guest/opened/m',
    'guest/version/m/b',
    'guest/version/m/c',
  ]);
});

test('whatever two tabs do, every edit is in a listed map or was written over by a later one', async () => {
  const move = fc.tuple(fc.nat(1), fc.constantFrom('edit', 'reload', 'open', 'choose'), fc.nat(5));
  const property = fc.asyncProperty(
    fc.array(move, { minLength: 8, maxLength: 20 }),
    async (moves) => {
      const records = browser();
      const tabs = [await load(records), await load(records)];
      // The ends of the lines of edits: each must stay until an edit is made on top of it.
      const ends = new Set();
      for (const [time, [who, kind, which]] of moves.entries()) {
        const tab = tabs[who];
        const shown = () => `${tab.keeper.current.opened.name} ${tab.heights.join()}`;
        if (kind === 'edit') {
          ends.delete(shown());
          await tab.set(which % 4, 100 + time);
          ends.add(shown());
        } else if (kind === 'reload') tabs[who] = await load(records);
        else if (kind === 'open') await tab.show(newDraft(mapOf(`file${time}`)));
        else {
          const version = (await tab.keeper.list()).versions.at(which % 2 ? 0 : -1);
          if (version) await tab.show(await tab.keeper.load(version));
        }
      }
      expect(await (await load(records)).listed()).toEqual([...ends].sort());
    },
  );
  await fc.assert(property, { numRuns: 60 });
});
