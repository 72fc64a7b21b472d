// What each step draws on the squared paper.
import * as kit from '#kit/figure';
import { ORIGIN } from '#kit/figure';
import { add, dot, length, normalize, pointAt, scale, subtract, vec3, type Vec3 } from '#picker';
import { arcOf, namedArrow, type Marks } from '#shared/paper.ts';
import { ballPosition, degreesBetween, planeDistance } from './measures.ts';
import { border, namedDot, pointHandle, tipHandle } from './paper.ts';
import type { State } from './state.ts';

const P = { tone: 'first', shape: 'p', side: 's' } as const;
const Q = { tone: 'second', shape: 'q', side: 'nw' } as const;
const RESULT = { tone: 'third', shape: 'result', side: 'nw' } as const;
const POINT = { tone: 'world', shape: 'points' } as const;
const GUIDE = { tone: 'muted', size: 1.5, dashed: true } as const;

/** The way from one point to another, first across and then up. */
function legs(from: Vec3, to: Vec3): Marks {
  const corner = vec3(to.x, from.y, 0);
  const { x, y } = subtract(to, from);
  const style = { ...GUIDE, tone: 'ink', shape: 'legs' } as const;
  return [
    kit.line([from, corner, to], style),
    kit.label(kit.blend(from, corner, 0.6), `x: ${kit.formatNumber(x)}`, { ...style, side: 's' }),
    kit.label(kit.blend(corner, to, 0.6), `y: ${kit.formatNumber(y)}`, { ...style, side: 'e' }),
  ];
}

export function moveMarks({ a, b }: State): Marks {
  return [
    legs(a, b),
    namedArrow(a, b, 'b − a', RESULT),
    kit.label(a, 'a', { ...POINT, side: 'w' }),
    kit.label(b, 'b', { ...POINT, side: 'ne' }),
    pointHandle('Point a', 'a', a, 'world'),
    pointHandle('Point b', 'b', b, 'world'),
  ];
}

export function sumMarks(state: State): Marks {
  const { p, q, factor } = state;
  const sum = ballPosition(state);
  return [
    namedArrow(ORIGIN, p, 'p', P),
    namedArrow(ORIGIN, q, 'q', Q),
    namedArrow(p, sum, `${kit.formatNumber(factor)} q`, { ...Q, side: 'e' }),
    namedArrow(ORIGIN, sum, 'sum', RESULT),
    kit.dot(sum, RESULT),
    tipHandle('Tip of p', 'p', p, 'first'),
    tipHandle('Tip of q', 'q', q, 'second'),
  ];
}

export function lengthMarks({ p }: State): Marks {
  return [
    kit.line(arcOf(1, 0, 2 * Math.PI), { ...RESULT, size: 1.25 }),
    legs(ORIGIN, p),
    namedArrow(ORIGIN, p, `length ${kit.formatNumber(length(p), 2)}`, { ...P, side: 'nw' }),
    kit.arrow(ORIGIN, normalize(p), { ...RESULT, size: 5, haloed: true }),
    kit.label(vec3(-0.7, 0.7, 0), 'length 1', RESULT),
    kit.label(p, 'p', { ...P, side: 'ne' }),
    tipHandle('Tip of p', 'p', p, 'first'),
  ];
}

/** How much of the ray is drawn. */
const RAY_LENGTH = 8;

/** A numbered dot after each whole step. Short steps get only a few numbers, which would crowd. */
function stepDots(origin: Vec3, step: Vec3, style: kit.LabelStyle): Marks {
  return Array.from({ length: Math.floor((RAY_LENGTH - 0.4) / length(step)) }, (_, i) => {
    const at = add(origin, scale(step, i + 1));
    const isNumbered = length(step) > 0.9 || i % 4 === 3;
    return [
      kit.dot(at, { ...style, size: 3.5 }),
      isNumbered && kit.label(at, String(i + 1), style),
    ];
  });
}

export function rayMarks(state: State): Marks {
  const { a: origin, p: direction, t, revealed } = state;
  const unitRay = { origin, direction: normalize(direction) };
  const ray = { tone: 'world', shape: 'ray', size: 1.75, side: 'se' } as const;
  const text = revealed
    ? `${kit.formatNumber(t * length(direction), 2)} unit steps`
    : `t = ${kit.formatNumber(t, 2)}`;
  return [
    kit.line([origin, pointAt(unitRay, -1.6)], GUIDE),
    kit.arrow(origin, pointAt(unitRay, RAY_LENGTH), ray),
    namedArrow(origin, add(origin, direction), 'd', { ...P, side: 'nw' }),
    kit.label(origin, 'o', { ...POINT, side: 'nw' }),
    namedDot(ballPosition(state), text, { ...RESULT, size: 6.5 }),
    revealed
      ? stepDots(origin, unitRay.direction, { ...ray, tone: 'second', shape: 'units' })
      : stepDots(origin, direction, ray),
    pointHandle('Origin of the ray', 'a', origin, 'world'),
    tipHandle('Tip of d', 'p', direction, 'first', origin),
  ];
}

function twoArrows({ p, q }: State): Marks {
  return [
    namedArrow(ORIGIN, p, 'p', P),
    namedArrow(ORIGIN, q, 'q', Q),
    tipHandle('Tip of p', 'p', p, 'first'),
    tipHandle('Tip of q', 'q', q, 'second'),
  ];
}

export function dotMarks(state: State): Marks {
  return [border(ORIGIN, normalize(state.p), 'p · q = 0'), twoArrows(state)];
}

/** Where a point's shadow falls on the line from the origin through `along`. */
function shadowsOn(along: Vec3): (point: Vec3) => Vec3 {
  const unit = normalize(along);
  return (point) => scale(unit, dot(point, unit));
}

export function angleMarks(state: State): Marks {
  const { p, q } = state;
  const start = Math.atan2(p.y, p.x);
  const sweep = Math.atan2(p.x * q.y - p.y * q.x, dot(p, q));
  const arc = arcOf(1, start, start + sweep);
  const angle = { tone: 'third', shape: 'angle', size: 2, side: 'e' } as const;
  const shadowOf = shadowsOn(p);
  const unit = normalize(q);
  return [
    kit.line(arcOf(1, 0, 2 * Math.PI), { tone: 'muted', size: 1 }),
    kit.line(arc, angle),
    kit.label(arc[32] ?? ORIGIN, `θ = ${degreesBetween(p, q).toFixed(0)}°`, angle),
    kit.line([q, shadowOf(q), ORIGIN], GUIDE),
    kit.line([unit, shadowOf(unit)], GUIDE),
    twoArrows(state),
    kit.arrow(ORIGIN, unit, { tone: 'ink', size: 3.5, haloed: true }),
    kit.line([ORIGIN, shadowOf(unit)], { ...RESULT, size: 8 }),
    kit.label(scale(shadowOf(unit), 0.5), 'cos θ', { ...RESULT, side: 's' }),
  ];
}

/** The unit vector `n` at the point `a`, and the point `b` that is measured along it. */
function pointsAndNormal({ a, b, p }: State, tipName: string): Marks {
  return [
    kit.line([a, add(a, p)], GUIDE),
    kit.measure(a, add(a, normalize(p)), 'n', { ...P, size: 3.5 }),
    namedDot(a, 'a', { ...POINT, side: 'w' }),
    kit.label(b, 'b', { ...POINT, side: 'ne' }),
    kit.label(add(a, p), 'turns n', { ...P, side: 'e' }),
    pointHandle('Point b', 'b', b, 'world'),
    tipHandle(tipName, 'p', p, 'first', a),
  ];
}

export function projectionMarks(state: State): Marks {
  const { a, b, p } = state;
  const along = planeDistance(state);
  const shadow = add(a, scale(normalize(p), along));
  const text = `shadow ${kit.formatNumber(along, 2)}`;
  return [
    kit.line([shadow, b], GUIDE),
    kit.line([a, shadow], { ...RESULT, size: 8, opacity: 0.45 }),
    kit.label(kit.blend(a, shadow, 0.7), text, { ...RESULT, side: 'se' }),
    namedArrow(a, b, 'b − a', Q),
    pointsAndNormal(state, 'The way that n points'),
  ];
}

export function bracketMarks(state: State): Marks {
  const { a: origin, p, q: step, t } = state;
  const normal = normalize(p);
  const shadowOf = shadowsOn(p);
  const end = ballPosition(state);
  const O = { tone: 'world', shape: 'origin', side: 'nw' } as const;
  const shadow = (from: Vec3, to: Vec3, text: string, style: kit.LabelStyle): Marks => [
    kit.line([to, shadowOf(to)], GUIDE),
    kit.line([shadowOf(from), shadowOf(to)], { ...style, size: 9, opacity: 0.45 }),
    kit.label(shadowOf(kit.blend(from, to, 0.7)), text, { ...style, side: 's' }),
  ];
  return [
    kit.line([ORIGIN, p], GUIDE),
    shadow(ORIGIN, origin, 'n · o', O),
    shadow(origin, end, 't (n · d)', Q),
    namedArrow(ORIGIN, origin, 'o', O),
    kit.line([origin, end], { ...Q, size: 1.75 }),
    namedArrow(origin, add(origin, step), 'd', { ...Q, side: 'n' }),
    Array.from({ length: Math.floor(t) }, (_, i) => {
      const reached = add(origin, scale(step, i + 1));
      return kit.line([reached, shadowOf(reached)], { ...GUIDE, size: 1, opacity: 0.6 });
    }),
    namedDot(end, 'o + t d', { ...RESULT, side: 'n', size: 6.5 }),
    kit.arrow(ORIGIN, normal, { ...P, size: 3.5, haloed: true }),
    kit.label(scale(normal, 0.3), 'n', { ...P, side: 'sw' }),
    kit.label(p, 'turns n', { ...P, side: 'e' }),
    pointHandle('Origin of the ray', 'a', origin, 'world'),
    tipHandle('Tip of d', 'q', step, 'second', origin),
    tipHandle('The way that n points', 'p', p, 'first'),
  ];
}

export function planeMarks(state: State): Marks {
  const { a, b, p } = state;
  const normal = normalize(p);
  const along = planeDistance(state);
  const foot = subtract(b, scale(normal, along));
  return [
    border(a, normal, 'plane'),
    kit.line([a, foot], { tone: 'muted', shape: 'within', size: 8, opacity: 0.45 }),
    namedArrow(foot, b, `distance ${kit.formatNumber(along, 2)}`, RESULT),
    pointsAndNormal(state, 'The way that the plane faces'),
  ];
}
