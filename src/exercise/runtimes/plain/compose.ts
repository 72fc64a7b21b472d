// Makes one version with two mistakes out of two versions with one each. There are two ways.
// A version that changes the solution's arguments or its result can have another answer in the solution's place.
// And two versions that change different parts of one method can change both.

type Version = (...args: never[]) => unknown;
type Parts = Readonly<Record<string, unknown>>;

let standIn: Version | undefined;
const RECIPES = new WeakMap<Version, { build: (parts: never) => Version; parts: Parts }>();

function withStandIn<Result>(version: Version | undefined, run: () => Result): Result {
  const earlier = standIn;
  standIn = version;
  try {
    return run();
  } finally {
    standIn = earlier;
  }
}

/** The solution, for wrong versions to call. */
export function composable<Solution extends Version>(solution: Solution): Solution {
  const call = (...args: never[]): unknown => {
    const version = standIn ?? solution;
    return withStandIn(undefined, () => version(...args));
  };
  return call as Solution;
}

/** `build` makes a version that is right but for the parts that it is given. */
export function inParts<Changes extends object, Built extends Version>(
  build: (changes: Changes) => Built,
): (changes: Changes) => Built {
  return (changes) => {
    const version = build(changes);
    const given = Object.entries(changes).filter(([, part]) => part !== undefined);
    RECIPES.set(version, { build, parts: Object.fromEntries(given) });
    return version;
  };
}

/** Undefined if the two change the same part in different ways. */
export function compose<Outer extends Version>(outer: Outer, inner: Version): Outer | undefined {
  const [first, second] = [RECIPES.get(outer), RECIPES.get(inner)];
  if (!first || first.build !== second?.build)
    return ((...args: never[]) => withStandIn(inner, () => outer(...args))) as Outer;
  const parts = { ...first.parts, ...second.parts };
  const agree = Object.keys(first.parts).every((key) => Object.is(parts[key], first.parts[key]));
  return agree ? (first.build(parts as never) as Outer) : undefined;
}
