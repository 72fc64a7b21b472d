/** Each thing is listed under every one of its keys. */
export function grouped<Thing>(
  things: Iterable<Thing>,
  keysOf: (thing: Thing) => readonly string[],
): Map<string, Thing[]> {
  const groups = new Map<string, Thing[]>();
  for (const thing of things) {
    for (const key of new Set(keysOf(thing))) {
      const group = groups.get(key) ?? [];
      group.push(thing);
      groups.set(key, group);
    }
  }
  return groups;
}
