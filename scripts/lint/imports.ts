// The linter's rule that imports run one way, and that lessons see only the kit.
import { posix, relative, sep } from 'node:path';
import type { RuleTester } from 'oxlint/plugins-dev';

/** What each folder of src/ may import, besides itself. The first that holds a file decides. */
const LAYERS: Readonly<Record<string, readonly string[]>> = {
  'src/picker': [],
  'src/files/models': ['src/files', 'src/picker', 'three', 'zod'],
  'src/files': ['@zip.js', 'jschardet', '@exodus/bytes'],
  'src/terrain': ['src/picker', 'src/files', 'fast-png'],
  'src/bridge': ['src/picker', 'three'],
  'src/figure': [
    ...['src/picker', 'src/terrain', 'src/bridge', 'src/files/models'],
    ...['three', 'three-mesh-bvh'],
  ],
  'src/exercise': [
    ...['src/picker', 'src/bridge', 'src/figure/model', 'three', 'sucrase', 'magic-string'],
    ...['acorn', 'acorn-walk', 'quickjs-emscripten-core', '@jitl', 'typescript', '@typescript/vfs'],
    ...['virtual:programs', 'virtual:declarations'],
  ],
  'src/doctor': ['src/picker', 'src/bridge', 'src/figure/model', 'src/exercise', 'three'],
  'src/course': ['src/files', 'src/exercise', 'zod', 'papaparse', '@preact/signals'],
};
const FOR_LESSONS = ['#kit', '#picker', '#shared', 'three', 'three-mesh-bvh', 'picklab'];

const isIn = (folder: string, path: string): boolean => `${path}/`.startsWith(`${folder}/`);

/** A lesson's folder, or one like it. The files beside those all count as `lessons`. */
const homeOf = (path: string): string | undefined =>
  /^lessons(\/\d+-[^/]+\/\d+-[^/]+|\/shared|\/reference)?(?=\/)/.exec(path)?.[0];

/** `file` is a path within the project, and `target` is another, or a package's name. */
function refusal(file: string, target: string): string | undefined {
  const home = homeOf(file);
  if (home !== undefined) {
    if (homeOf(target) === home || FOR_LESSONS.some((name) => isIn(name, target))) return;
    return 'A lesson may import only #kit/…, #picker, #shared/…, three and its own files.';
  }
  const layer = Object.entries(LAYERS).find(([folder]) => isIn(folder, file));
  if (!layer || layer.flat().some((name) => isIn(name, target))) return;
  return `${layer[0]} may import only: ${layer.flat().join(', ')}.`;
}

const oneWay: Parameters<RuleTester['run']>[1] = {
  create(context) {
    const file = relative(context.cwd, context.filename).replaceAll(sep, '/');
    return {
      ':matches(ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration) > Literal.source'(
        node,
      ) {
        const name = context.sourceCode.getText(node).slice(1, -1);
        const why = refusal(file, name.startsWith('.') ? posix.join(file, '..', name) : name);
        if (why) context.report({ node, message: `'${name}' is out of reach. ${why}` });
      },
    };
  },
};

export default { meta: { name: 'imports' }, rules: { 'one-way': oneWay } };
