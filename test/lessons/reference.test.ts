import * as THREE from 'three';
import { describe, expect, test } from 'vitest';
import { BOX, PLANE, SEGMENT, SPHERE, TRIANGLE } from '../../lessons/reference/hitExamples.ts';
import { CONVENTIONS, HIT_TESTS, LETTERS, RAY_STAGES } from '../../lessons/reference/index.ts';
import { RAY_EXAMPLE } from '../../lessons/reference/rayExample.ts';
import { buildCamera } from '../../src/bridge/buildCamera.ts';
import { RUNNING_PICK } from '../../src/figure/model/runningExample.ts';
import { readGlossary } from '../../src/ui/markdown/glossary.ts';
import { ALL_LESSONS, LESSONS } from '../support/lessons.ts';

const plain = (term) => term.toLowerCase().replace(/\s+/g, ' ').replace(/^the /, '');
const GLOSSARY = readGlossary();
const namesOf = ({ term }) => plain(term).split(', ');
const NAMES = GLOSSARY.flatMap(namesOf);

/** The source of a step, or undefined if there is none. */
function textAt(place) {
  const [slug, id] = place.split('#');
  const part = new RegExp(`<Step id="${id}".*?</Step>`, 's');
  return ALL_LESSONS.find((lesson) => lesson.slug === slug)?.source.match(part)?.[0];
}

describe('the glossary', () => {
  test('has every term that a lesson sets in bold', () => {
    const bold = ALL_LESSONS.flatMap(({ source }) => [...source.matchAll(/\*\*([^*]+)\*\*/g)]);
    const terms = bold.map(([, term]) => plain(term));
    expect(terms).toContain('barycentric coordinates');
    expect(terms.filter((term) => !NAMES.includes(term))).toEqual([]);
  });

  test('has no term twice', () => {
    expect(NAMES).toEqual([...new Set(NAMES)]);
  });

  test('links each term to a step that uses it', () => {
    const strays = GLOSSARY.flatMap((term) =>
      namesOf(term)
        .filter((name) => !plain(textAt(`${term.slug}#${term.stepId}`) ?? '').includes(name))
        .map((name) => `${name} at ${term.slug}#${term.stepId}`),
    );
    expect(strays).toEqual([]);
  });
});

/** The letters that stand alone in some TeX: not in a word, a command, a shape's name or a live path. */
function lettersIn(tex) {
  const bare = tex
    .replace(
      /\\(?:text|mathsf|begin|end|live\w*|fixed\w*)(?:\[\d\])?\{[^}]*\}(?:\{[rcl]+\})?/g,
      ' ',
    )
    .replace(/(\\\w+|\\\\)\[[\w.-]+\]/g, ' ');
  return bare.match(/\\[a-zA-Z]+|[a-zA-Z]/g)?.filter((token) => LETTER.test(token)) ?? [];
}
const LETTER = /^(?:[a-zA-Z]|\\(?:ell|alpha|beta|gamma|[dD]elta|epsilon|theta|lambda|mu|phi))$/;

test('the formulas use the listed letters, and no others', () => {
  const formulas = [
    ...LESSONS.flatMap(({ source }) => source.match(/\$\$[^$]+\$\$|\$[^$]+\$/g) ?? []),
    ...[...RAY_STAGES, ...HIT_TESTS].flatMap(({ formula, given, result }) => [
      ...formula,
      ...given,
      ...result,
    ]),
  ];
  const listed = Object.keys(LETTERS).flatMap((letters) => letters.split(', '));
  expect([...new Set(formulas.flatMap(lettersIn))].sort()).toEqual(listed.sort());
});

test('the formulas and the conventions link to steps that exist', () => {
  const places = [...RAY_STAGES, ...HIT_TESTS, CONVENTIONS].map(({ place }) => place);
  expect(places.filter((place) => !textAt(place))).toEqual([]);
});

describe('the worked numbers agree with three.js', () => {
  const raycaster = new THREE.Raycaster();
  raycaster.setFromCamera(RAY_EXAMPLE.ndc, buildCamera(RUNNING_PICK));
  const { ray } = raycaster;
  const vector = (from = { x: 0, y: 0, z: 0 }) => new THREE.Vector3().copy(from);
  const expectAt = (t, point) => expect(ray.at(t, vector()).distanceTo(point)).toBeCloseTo(0, 9);

  test('the pointer lands on the running example’s pixel', () => {
    expect(RAY_EXAMPLE.pixel).toEqual(RUNNING_PICK.pixel);
  });

  test('plane', () => {
    const plane = new THREE.Plane().setFromNormalAndCoplanarPoint(
      PLANE.normal,
      vector(PLANE.point),
    );
    expectAt(PLANE.t, ray.intersectPlane(plane, vector()));
  });

  test('sphere', () => {
    const hit = ray.intersectSphere(
      new THREE.Sphere(vector(SPHERE.centre), SPHERE.radius),
      vector(),
    );
    expectAt(SPHERE.t, hit);
    expectAt(SPHERE.closest.t - Math.sqrt(SPHERE.radius ** 2 - SPHERE.closest.gap ** 2), hit);
  });

  test('box', () => {
    expectAt(BOX.near, ray.intersectBox(new THREE.Box3(BOX.min, BOX.max), vector()));
  });

  test('triangle', () => {
    const { a, b, c, t, u, v } = TRIANGLE;
    const hit = ray.intersectTriangle(vector(a), vector(b), vector(c), true, vector());
    expectAt(t, hit);
    const weights = THREE.Triangle.getBarycoord(hit, a, b, c, vector());
    expect(weights.distanceTo({ x: 1 - u - v, y: u, z: v })).toBeCloseTo(0, 9);
  });

  test('segment', () => {
    const onRay = vector();
    const squared = ray.distanceSqToSegment(vector(SEGMENT.a), vector(SEGMENT.b), onRay);
    expectAt(SEGMENT.t, onRay);
    expect(SEGMENT.gap ** 2).toBeCloseTo(squared, 9);
  });
});
