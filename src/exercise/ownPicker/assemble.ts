// Joins a student's stages, and ours for the rest, into one file.
import { transform } from 'sucrase';
import box from '../../picker/box.ts?raw';
import ndcToView from '../../picker/ndcToView.ts?raw';
import nearestHits from '../../picker/nearestHits.ts?raw';
import pointer from '../../picker/pointer.ts?raw';
import screen from '../../picker/screen.ts?raw';
import viewToWorld from '../../picker/viewToWorld.ts?raw';
import watertight from '../../picker/watertight.ts?raw';
import worldToObject from '../../picker/worldToObject.ts?raw';
import { HELPER_SOURCE, HELPER_TYPES } from '../runtimes/plain/helperSource.ts';
import { compile, compileAnyLength } from '../sandbox/compile.ts';
import { asLocalCode, withoutImports, withoutShebang } from '../sourceText.ts';
import type { Fault } from '../verdict.ts';
import chain from './chain.ts?raw';
import forThree from './forThree.ts?raw';
import { OWN_STAGES, STAGE_NAMES, type StageName } from './stages.ts';

/** The student's passing code for each stage that has some, and the name it exports. */
export type OwnStages = Partial<
  Record<StageName, { readonly code: string; readonly functionName: string }>
>;

/** A file of the real picker, and an expression that gives the stage from it. */
const OURS: Record<StageName, readonly [source: string, stage: string]> = {
  clientToCanvas: [pointer, 'clientToCanvas'],
  screenToNdc: [screen, 'screenToNdc'],
  ndcToViewRay: [ndcToView, 'ndcToViewRay'],
  rayToWorld: [
    viewToWorld,
    '(viewRay, viewFromWorld) => viewToWorldRay(viewRay, invert(viewFromWorld))',
  ],
  worldToObjectRay: [worldToObject, 'worldToObjectRay'],
  intersectBox: [box, '(ray, box) => intersectBox(ray, box, WHOLE_RAY)'],
  intersectTriangle: [watertight, 'intersectWatertight'],
  nearestHits: [nearestHits, 'nearestHits'],
  normalToWorld: [worldToObject, 'normalToWorld'],
};

const PLAIN_EXPORT = /^export (?=(function|const|let|class|type|interface) )/gm;
const MODULE_WORDS = /\b(exports?|import|module|declare|require)\b/;

/** The code as it was typed where that is safe, and otherwise compiled, as the grader ran it. */
function studentsBody(code: string, functionName: string): string {
  const local = withoutShebang(code).replace(PLAIN_EXPORT, '');
  if (!MODULE_WORDS.test(local)) {
    return `${local.trim()}\n\nreturn ${functionName};`;
  }
  const compiled = compile(code);
  if (typeof compiled !== 'string')
    return `throw new Error(${JSON.stringify(`${functionName}: ${compiled.message}`)});`;
  return `const module = { exports: {} };
(function (exports) {${compiled}
})(module.exports);
const found = [module.exports.${functionName}, module.exports.default, module.exports];
return found.find((value) => typeof value === 'function');`;
}

/** Each stage has a scope of its own, so two of them may use the same names. */
function stagesCode(own: OwnStages): string {
  const entries = STAGE_NAMES.map((name) => {
    const yours = own[name];
    const [source, stage] = OURS[name];
    const body = yours
      ? studentsBody(yours.code, yours.functionName)
      : `${asLocalCode(source)}\nreturn ${stage};`;
    return `// ${OWN_STAGES[name].title}: ${yours ? 'YOURS' : "Picklab's"}\n${name}: (() => {\n${body}\n})(),`;
  });
  return `const stages: Stages = {\n\n${entries.join('\n\n')}\n\n};`;
}

const SHARED_TYPES = `type Size = ${String(HELPER_TYPES.Size)};
type Box = { min: Vec3; max: Vec3 };
type Triangle = { a: Vec3; b: Vec3; c: Vec3 };
type TriangleHit = { t: number; u: number; v: number };
type FaceHit = { faceIndex: number; t: number; u: number; v: number };
type TriangleTest = Stages['intersectTriangle'];`;

function core(own: OwnStages): string {
  const section = (title: string, code: string): string =>
    `// ===== ${title} =====\n\n${code.trim()}\n`;
  return [
    section('Vectors and matrices', HELPER_SOURCE),
    section('The stages', stagesCode(own)),
    section('The chain that joins them', `${SHARED_TYPES}\n\n${asLocalCode(chain)}`),
  ].join('\n');
}

export function assembleForDownload(own: OwnStages): string {
  return `// @ts-nocheck: stages may be plain JavaScript. What this file exports still has types.
//
// Your picker, from Picklab. Put it in a three.js project and call it like this:
//
//   import { pick } from './my-picker';
//   canvas.addEventListener('pointerdown', (event) => {
//     const hit = pick(event, canvas, camera, scene);
//   });
//
// It picks plain meshes: not instances, skinned or morphed meshes, lines or points.
import type * as THREE from 'three';

${core(own)}
// ===== For three.js =====

${withoutImports(forThree).replace(/^declare .*\n\n/m, '')}`;
}

/** The same file, with its types removed. */
export function assembleAsJavaScript(own: OwnStages): string {
  return transform(assembleForDownload(own), {
    transforms: ['typescript'],
    disableESTransforms: true,
  })
    .code.replace(/^\/\/ @ts-nocheck.*\n\/\/\n/, '')
    .replace(/\n(\s*\n)+/g, '\n\n');
}

/** A pick calls a stage thousands of times, so a line of logging left in it would trip the limit. */
const SILENT_CONSOLE = 'globalThis.console = new Proxy({}, { get: () => () => {} });';

/** The same picker as CommonJS. Its `run` takes the meshes once, and then clicks. */
export function assembleForSandbox(own: OwnStages): string | Fault {
  const source = `${SILENT_CONSOLE}
${core(own)}
let ready = [];
export function run({ meshes, click }) {
  if (click) return runStages(stages, click, ready);
  ready = meshes.map((mesh) => ({ ...mesh, ...shapeOf(mesh.positions, mesh.corners) }));
}`;
  return compileAnyLength(source);
}
