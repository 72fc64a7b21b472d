// Programs run where nothing can be fetched: in a sandbox, or in a frame with no network. So the build turns
// all that they may import into text, and does the same for our own code that runs beside them.
import { readFileSync } from 'node:fs';
import { rolldown } from 'rolldown';
import * as THREE from 'three';
import type { Plugin } from 'vite';

const ADDONS = [
  'controls/DragControls.js',
  'controls/MapControls.js',
  'controls/OrbitControls.js',
  'controls/TransformControls.js',
  'geometries/RoundedBoxGeometry.js',
  'geometries/TeapotGeometry.js',
  'loaders/GLTFLoader.js',
  'utils/BufferGeometryUtils.js',
];
const ENTRIES: Readonly<Record<string, string>> = {
  ...Object.fromEntries(
    ['three', 'three-mesh-bvh', ...ADDONS.map((path) => `three/addons/${path}`)].map((name) => [
      name,
      name,
    ]),
  ),
  picklab: './src/index.ts',
};

/** Several builds ask for the same text. */
const bundles = new Map<string, Promise<string>>();

/** One module and all that it imports, but for three.js. */
async function bundle(input: string, format: 'cjs' | 'esm'): Promise<string> {
  const build = await rolldown({
    input,
    platform: 'browser',
    external: input === 'three' ? [] : ['three'],
  });
  const { output } = await build.generate({ format, minify: format === 'cjs', esModule: true });
  await build.close();
  return output[0].code;
}

function library(input: string, format: 'cjs' | 'esm' = 'cjs'): Promise<string> {
  const text = bundles.get(input + format) ?? bundle(input, format);
  bundles.set(input + format, text);
  return text;
}

/** The fields and methods of the objects that picking code meets, each with its class. */
function members(): Record<string, string> {
  const samples = {
    MeshStandardMaterial: new THREE.MeshStandardMaterial(),
    InstancedMesh: new THREE.InstancedMesh(undefined, undefined, 1),
    PerspectiveCamera: new THREE.PerspectiveCamera(),
    Object3D: new THREE.Object3D(),
    Box3: new THREE.Box3(),
    Color: new THREE.Color(),
    Matrix4: new THREE.Matrix4(),
    Plane: new THREE.Plane(),
    Ray: new THREE.Ray(),
    Vector3: new THREE.Vector3(),
    Raycaster: new THREE.Raycaster(),
  };
  const namesOf = (value: object | null): string[] =>
    value && value !== Object.prototype
      ? [
          ...Object.getOwnPropertyNames(value),
          ...namesOf(Object.getPrototypeOf(value) as object | null),
        ]
      : [];
  return Object.fromEntries(
    Object.entries(samples).flatMap(([owner, sample]) =>
      namesOf(sample)
        .filter((name) => !/^(_|constructor$)/.test(name))
        .map((name) => [name, owner]),
    ),
  );
}

const MODULES: Readonly<Record<string, () => unknown>> = {
  'virtual:programs/libraries': async () =>
    Object.fromEntries(
      await Promise.all(
        Object.entries(ENTRIES).map(async ([name, input]) => [name, await library(input)] as const),
      ),
    ),
  'virtual:programs/names': () => ({
    three: Object.keys(THREE),
    members: members(),
    modules: Object.keys(ENTRIES),
  }),
  'virtual:programs/project': async () => {
    const { devDependencies } = JSON.parse(readFileSync('package.json', 'utf8')) as {
      devDependencies: Record<string, string>;
    };
    const versions = ['three', 'three-mesh-bvh', 'vite'].map(
      (name) => [name, devDependencies[name]] as const,
    );
    return {
      versions: Object.fromEntries(versions),
      picklab: await library('./src/index.ts', 'esm'),
    };
  },
};

/** Also makes `import text from './file.ts?bundle'` give that file and its imports, as CommonJS. */
export function programLibraries(): Plugin {
  const asModule = (value: unknown): { code: string; moduleType: 'js' } => ({
    code: `export default ${JSON.stringify(value)};`,
    moduleType: 'js',
  });
  return {
    name: 'picklab:program-libraries',
    enforce: 'pre',
    resolveId: { filter: { id: /^virtual:programs\// }, handler: (id) => `\0${id}` },
    load: {
      filter: { id: /virtual:programs\/|\?bundle$|\.glb\?base64$/ },
      async handler(id) {
        const [file = '', query] = id.split('?');
        if (query === 'base64') return asModule(readFileSync(file, 'base64'));
        return asModule(await (query ? bundle(file, 'cjs') : MODULES[id.slice(1)]?.()));
      },
    },
  };
}
