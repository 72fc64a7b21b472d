// One tree over every triangle of a scene, and what it makes of each pixel.
import * as kit from '#kit/figure';
import {
  asFaces,
  buildTree,
  splitCheapest,
  splitInHalf,
  transformPoint,
  trianglesOf,
  visitsOf,
  workOf,
  type TreeNode,
  type Triangle,
  type Visit,
} from '#picker';
import { LEAF_SIZE } from './crystals.ts';

const RULES = { half: splitInHalf, cheapest: splitCheapest };
export type RuleName = keyof typeof RULES;

const trees = new Map<RuleName, TreeNode>();

/** In world space. The still life never moves, so each tree is built once. */
export function treeOf({ meshes }: kit.Frame, rule: RuleName): TreeNode {
  const worldTriangles = (): Triangle[] =>
    meshes.flatMap((mesh) =>
      trianglesOf(mesh).map(({ a, b, c }) => ({
        a: transformPoint(mesh.worldFromObject, a),
        b: transformPoint(mesh.worldFromObject, b),
        c: transformPoint(mesh.worldFromObject, c),
      })),
    );
  const tree = trees.get(rule) ?? buildTree(asFaces(worldTriangles()), RULES[rule], LEAF_SIZE);
  trees.set(rule, tree);
  return tree;
}

/** Where a walk that stops too soon would end. */
export function firstFound(visits: readonly Visit[]): Visit | undefined {
  return visits.find(({ best }) => best !== null);
}

export interface Survey {
  readonly columns: number;
  readonly rows: number;
  /** Box and triangle tests together, row by row. */
  readonly tests: readonly number[];
  readonly meanTests: number;
  /** Whether the first hit found is not the nearest. */
  readonly isMisled: readonly boolean[];
}

const CELL = 4;
const surveys = new Map<RuleName, Survey>();

/** Walks the tree once for every few pixels. The steps that show it keep the camera still. */
export function surveyOf(frame: kit.Frame, rule: RuleName): Survey {
  const known = surveys.get(rule);
  if (known) return known;
  const { columns, rows, rays } = kit.rayGrid(frame, CELL);
  const walks = rays.map((ray) => {
    const visits = visitsOf(ray, treeOf(frame, rule));
    const { boxes, triangles } = workOf(visits);
    return {
      tests: boxes + triangles,
      isMisled: (firstFound(visits)?.best ?? null) !== visits.at(-1)?.best,
    };
  });
  const survey = {
    columns,
    rows,
    tests: walks.map(({ tests }) => tests),
    meanTests: walks.reduce((sum, { tests }) => sum + tests, 0) / walks.length,
    isMisled: walks.map(({ isMisled }) => isMisled),
  };
  surveys.set(rule, survey);
  return survey;
}
