import { createStore, delMany, get, keys, setMany } from 'idb-keyval';
import { Profile } from '../../../course/Profile.ts';
import { Shelf } from '../../../course/Shelf.ts';
import { workStore } from '../../scorm/lms.ts';
import { keepStorage } from '../../work/keepStorage.ts';
import { DATABASE } from './database.ts';
import { MapShelf } from './MapShelf.ts';

/** The current profile's maps. They live in IndexedDB, since one can outgrow localStorage. */
export function browserShelf(): MapShelf {
  const store = createStore(DATABASE, 'maps');
  return new MapShelf(
    {
      keys: () => keys<string>(store),
      get: (key) => get(key, store),
      setMany: (entries) => setMany(entries, store).then(keepStorage),
      delMany: (names) => delMany(names, store),
    },
    Profile.current(new Shelf(workStore)).id,
  );
}
