// Links a program's modules, in the grader and in the page's frame alike.

export type Exports = Record<string, unknown>;
export type Definition = (
  exports: Exports,
  module: object,
  require: (name: string) => Exports,
) => unknown;
export type Definitions = Readonly<Record<string, Definition>>;

/** three.js gives each addon two names. */
export function libraryName(specifier: string): string {
  return specifier
    .replace('three/examples/jsm/', 'three/addons/')
    .replace(/^(three\/addons\/.*?)(\.js)?$/, '$1.js');
}

/** Each library runs once, when it is first asked for. */
export function linkLibraries(definitions: Definitions): (specifier: string) => Exports {
  const linked = new Map<string, Exports>();
  return function require(specifier: string): Exports {
    const name = libraryName(specifier);
    const define = Object.hasOwn(definitions, name) ? definitions[name] : undefined;
    if (!define) {
      const known = Object.keys(definitions).map((each) => each.replace(/^.*\/|\.js$/g, ''));
      throw new Error(
        `"${specifier}" cannot be imported here. There are: ./scene.js, ${known.join(', ')}`,
      );
    }
    const exports = linked.get(name) ?? {};
    if (!linked.has(name)) define(exports, {}, require);
    linked.set(name, exports);
    return exports;
  };
}

/** As with real modules, a name that is not exported is an error, and not `undefined`. */
function strictly(exports: Exports, file: string): Exports {
  return new Proxy(exports, {
    get(_, name) {
      if (typeof name === 'symbol' || name in exports) return Reflect.get(exports, name) as unknown;
      const names = Object.keys(exports).join(', ');
      throw new SyntaxError(`${file} exports nothing named '${name}'. It has: ${names}`);
    },
  });
}

/** Runs a program's files in their order, each after the last has finished awaiting. Gives their exports. */
export async function runFiles(
  files: Definitions,
  requireLibrary: (specifier: string) => Exports,
): Promise<Record<string, Exports>> {
  const done: Record<string, Exports> = {};
  const require = (specifier: string): Exports => {
    const file = specifier.replace(/^\.\/(.*?)(\.[jt]s)?$/, '$1.js');
    return done[file] ? strictly(done[file], file) : requireLibrary(specifier);
  };
  for (const [name, define] of Object.entries(files)) {
    const exports = {};
    await define(exports, { meta: { url: `https://program.invalid/${name}`, env: {} } }, require);
    done[name] = exports;
  }
  return done;
}
