// Wrong answers as a student would type them, through the real sandbox.
import { expect, test } from 'vitest';
import { exerciseById } from '../../src/exercise/manifest.ts';
import { jobs } from '../support/sandbox.ts';

test.each([
  ['project-point', 'if (clip.w <= 0) return null;', '', 'behind-the-eye'],
  ['project-point', 'divideByW(clip)', 'clip', 'no-divide'],
  [
    'project-point',
    'transform(P, transform(V, world))',
    'transform(V, transform(P, world))',
    'matrix-order',
  ],
  ['client-to-canvas', / - inset\.\w/g, '', 'inset-forgotten'],
  ['client-to-canvas', 'client.y - top', 'client.y + layout.scroll.y - top', 'scroll-applied'],
  [
    'client-to-canvas',
    / - (inset\.\w)/g,
    ' * layout.pixelRatio - $1 * layout.pixelRatio',
    'ratio-applied',
  ],
  ['move-cursor', 'Math.min(Math.max(value, 0), limit)', 'value', 'no-clamp'],
  [
    'screen-to-ndc',
    '1 - (2 * pixel.y) / size.height',
    '(2 * pixel.y) / size.height - 1',
    'no-flip',
  ],
  ['screen-to-ndc', /size\.(\w+)/g, '(size.$1 - 1)', 'size-minus-one'],
  ['ndc-to-view', /\/ focal/g, '* focal', 'multiplied'],
  ['ndc-to-view', '-1', '1', 'forward-is-plus-z'],
  ['any-camera', 'subtract(a, back)', 'a', 'origin-not-moved-back'],
  ['any-camera', 'subtract(b, a)', 'subtract(a, b)', 'reversed'],
  ['view-to-world', 'invert(viewFromWorld)', 'viewFromWorld', 'view-not-inverted'],
  ['view-to-world', 'invert(viewFromWorld)', 'transpose(viewFromWorld)', 'transposed'],
  ['view-to-world', 'transformDirection', 'transformPoint', 'direction-as-point'],
  [
    'world-to-object',
    'transformDirection(undo, direction)',
    'normalize(transformDirection(undo, direction))',
    'renormalised',
  ],
  ['normal-to-world', 'transpose(invert(worldFromObject))', 'worldFromObject', 'plain-matrix'],
  ['port-direct3d', 'view, world', 'world, view', 'row-vector-order'],
  ['view-to-world', 'transformPoint', 'transformDirection', 'origin-not-moved'],
  ['project-point', 'clip.w <= 0', 'clip.w <= 0 || clip.z > clip.w', 'clipped'],
  ['any-camera', /transformPoint\(undo, \{/g, 'transform(undo, { w: 1,', 'no-divide'],
  ['normal-to-world', 'transformDirection', 'transformPoint', 'normal-as-point'],
  ['hit-rectangle', /<=/g, '<', 'edges-excluded'],
  ['ray-sphere', 'if (tMid - half >= 0) return tMid - half;', '', 'far-root'],
  ['ray-box', 'd === 0', 'false', 'zero-times-infinity'],
  ['ray-box', 'near = 0', 'near = -Infinity', 'negative-t'],
  ['ray-triangle', 'det === 0', 'Math.abs(det) < 1e-6', 'fixed-epsilon'],
  ['ray-triangle', 'det === 0', 'Math.abs(det) < 1e-12', 'fixed-epsilon'],
  ['ray-triangle', 'u + v <= 1', 'u <= 1 && v <= 1', 'no-sum-test'],
  ['hit-points', '1 - u - v', '1', 'corners-for-edges'],
  [
    'area-test',
    'areaA < 0 || areaB < 0 || areaC < 0',
    'Math.abs(areaA) + Math.abs(areaB) + Math.abs(areaC) !== length(n) / 2',
    'exact-equality',
  ],
  ['nearest-hits', 'first.t - second.t', 'first.t > second.t', 'first-for-nearest'],
  ['area-test', 'if (speed === 0) return null;', '', 'parallel-not-checked'],
  ['nearest-hits', 'if (hit)', 'if (hit && hits.length < limit)', 'cap-before-sort'],
  ['grid-size', '(columns - 1) * (rows - 1)', 'columns * rows', 'cell-for-each-vertex'],
  ['grid-size', /\((\w+) - 1\) \* spacing/g, '$1 * spacing', 'one-cell-too-wide'],
  ['grid-size', '2 * cells', 'cells', 'one-triangle'],
  ['grid-size', / \* spacing/g, '', 'spacing-ignored'],
  ['grid-indices', 'rowDirection === -1', 'rowDirection === 1', 'winding-reversed'],
  ['grid-indices', 'rowDirection === -1', 'true', 'direction-ignored'],
  ['grid-indices', '[bottomLeft, topRight,', '[topRight, bottomLeft,', 'one-reversed'],
  ['grid-indices', /(< \w+) - 1/g, '$1', 'cell-for-each-vertex'],
  ['grid-indices', /([*+]) columns/g, '$1 rows', 'row-length'],
  ['grid-indices', /([*+]) columns/g, '$1 (columns - 1)', 'row-length'],
  ['grid-indices', /(return triangles.*);/g, '$1.flat();', 'flat-list'],
  ['diffuse-shade', 'Math.max(0, dot(n, l))', 'dot(n, l)', 'no-clamp'],
  ['diffuse-shade', 'Math.max(0, ', 'Math.abs(', 'abs-for-clamp'],
  ['diffuse-shade', 'normalize(normal)', 'normal', 'normal-not-unit'],
  ['diffuse-shade', 'normalize(towardsSun)', 'towardsSun', 'sun-not-unit'],
  ['diffuse-shade', 'subtract(b, a)', 'subtract(a, b)', 'reversed'],
  [
    'height-at',
    /const height =[^;]*/,
    'const height = u > v ? nw + u * (ne - nw) + v * (se - ne) : nw + v * (sw - nw) + u * (se - sw)',
    'wrong-diagonal',
  ],
  [
    'height-at',
    /const height =[^;]*/,
    'const height = (nw + u * (ne - nw)) * (1 - v) + (sw + u * (se - sw)) * v',
    'bilinear',
  ],
  ['height-at', 'u + v <= 1', 'true', 'one-triangle'],
  ['height-at', 'u + v <= 1', 'u < v', 'wrong-side'],
  ['height-at', /\(sw - se\)([^;]*)\(ne - se\)/, '(ne - se)$1(sw - se)', 'fractions-swapped'],
  ['height-at', 'i * columns + j', 'j * columns + i', 'rows-for-columns'],
  ['height-at', / \/ spacing/g, '', 'spacing-ignored'],
  ['height-at', 'height * heightScale', 'height', 'height-scale-ignored'],
  ['height-at', /Math\.min\((.*), \w+ - 2\)/g, '$1', 'far-border'],
  ['grid-walk', /\+= Math\.sign\(.*\)/g, '+= 1', 'always-forwards'],
  ['grid-walk', 'speed > 0 ? index + 1 : index', 'index + 1', 'always-far-line'],
  ['grid-walk', /(< \w+) - 1/g, '$1', 'past-the-border'],
  ['grid-walk', / [*/] spacing/g, '', 'spacing-ignored'],
  ['grid-walk', /if \(tx < tz\)|else/g, '', 'both-axes'],
  [
    'grid-walk',
    /if .* break;[^}]*/,
    'if (tx < tz) column += direction.x > 0 ? 1 : -1; else row += direction.z > 0 ? 1 : -1;',
    'zero-direction',
  ],
  ['project-point', 'w: 1', 'w: 0', 'point-as-direction'],
  ['project-point', 'transform(V, world)', 'world', 'view-matrix-left-out'],
  ['project-point', 'transform(V,', 'transform(invert(V),', 'view-inverted'],
  ['project-point', /\(1 (. ndc\.\w)\) \/ 2/g, '1 $1 / 2', 'stretched-wrongly'],
  ['project-point', 'size.height', 'size.width', 'sizes-swapped'],
  ['project-point', 'clip.w <= 0', 'clip.z > 0', 'behind-by-z'],
  ['project-point', /(\(\(1 .*),/g, 'Math.floor($1),', 'rounded'],
  ['client-to-canvas', /(\(client\..*),/g, 'Math.max(0, $1),', 'clamped'],
  ['client-to-canvas', /(\(client\..*),/g, 'Math.round($1),', 'rounded'],
  ['client-to-canvas', /- (left|top)/g, '+ $1', 'corner-added'],
  ['client-to-canvas', '- top', '- left', 'x-for-y'],
  ['move-cursor', /\+ movement/g, '- movement', 'movement-subtracted'],
  ['move-cursor', /clamp\((cursor\.\w) \+ /g, '$1 + clamp(', 'movement-clamped'],
  ['move-cursor', 'movement.y', 'movement.x', 'x-for-y'],
  ['move-cursor', 'Math.max(value, 0)', 'Math.max(Math.round(value), 0)', 'rounded'],
  ['screen-to-ndc', 'size.width - 1', 'size.width', 'not-centred'],
  ['screen-to-ndc', 'pixel.y', 'pixel.x', 'x-for-y'],
  [
    'screen-to-ndc',
    '1 - (2 * pixel.y) / size.height',
    '2 * (1 - pixel.y / size.height)',
    'doubled-too-late',
  ],
  [
    'screen-to-ndc',
    /x: .*([^]*)y: .*/,
    'x: pixel.x - size.width / 2, y: size.height / 2 - pixel.y',
    'still-in-pixels',
  ],
  ['screen-to-ndc', /([xy]): (.*),/g, '$1: -($2),', 'wrong-axis-flipped'],
  ['ndc-to-view', 'entry(projection, 1, 1)', 'projection[1]', 'off-the-diagonal'],
  [
    'ndc-to-view',
    /vec3\(ndc.*/,
    'transformDirection(invert(projection), vec3(ndc.x, ndc.y, -1));',
    'no-depth',
  ],
  [
    'ndc-to-view',
    /vec3\(ndc.*/,
    'transformPoint(projection, vec3(ndc.x, ndc.y, -1));',
    'not-inverted',
  ],
  ['ndc-to-view', /(ndc\.\w) \/ (focal\w)/g, '$2 / $1', 'divided-backwards'],
  ['ndc-to-view', /ndc\./g, '-ndc.', 'all-negated'],
  ['ndc-to-view', '-1', 'entry(projection, 2, 2)', 'wrong-depth'],
  ['any-camera', 'a.z / direction.z', 'direction.z / a.z', 'wrong-step-count'],
  [
    'any-camera',
    /0\.25([^]*)0\.75([^]*)a\.z \/ direction\.z/,
    '-1$1 1$2direction.z / a.z',
    'wrong-step-count',
  ],
  ['any-camera', 'a.z / direction.z', 'a.z', 'wrong-step-count'],
  ['any-camera', 'subtract(a, back)', 'add(a, back)', 'origin-moved-forwards'],
  ['any-camera', 'subtract(a, back)', 'vec3(ndc.x, ndc.y, 0)', 'origin-in-ndc'],
  ['view-to-world', 'transformDirection(C', 'transformDirection(viewFromWorld', 'half-inverted'],
  ['view-to-world', /transformPoint\(.*\)/, 'normalize($&)', 'origin-normalised'],
  [
    'view-to-world',
    /transformPoint\(.*\)/,
    'vec3(...viewFromWorld.slice(12, 15))',
    'eye-read-from-view',
  ],
  ['world-to-object', 'invert(', 'transpose(', 'transposed'],
  [
    'world-to-object',
    'transformDirection(undo',
    'transformDirection(worldFromObject',
    'half-inverted',
  ],
  ['world-to-object', 'transformPoint(undo, origin)', 'origin', 'direction-only'],
  [
    'normal-to-world',
    /normalize\([^;]*/,
    'transformPoint(matrix, objectNormal)',
    'normal-as-point',
  ],
  ['port-direct3d', 'x, y, -1', 'x, -y, 1', 'y-flipped-for-z'],
  ['port-direct3d', 'x, y, -1', '-x, y, -1', 'more-than-z-flipped'],
  ['port-direct3d', 'invert(', '(', 'not-inverted'],
  ['port-direct3d', 'transformDirection(', 'transformPoint(', 'direction-as-point'],
  ['nearest-first', 'best < Infinity ? best : null', 'best', 'miss-not-null'],
  ['nearest-first', 'opened.push', 'opened.unshift', 'list-reordered'],
  ['nearest-first', 'node.children.length === 0', '!node.children', 'leaves-not-listed'],
  [
    'nearest-first',
    /if \(node.children[^;]*;([^]*)const hit/,
    '$1opened.push(node.id); const hit',
    'listed-for-each-triangle',
  ],
  ['nearest-first', 'hit.t < best', 'hit < best', 'hit-never-kept'],
  ['id-to-bytes', 'id % 256', 'id', 'blue-not-wrapped'],
  ['id-to-bytes', /% 256/g, '& 256', 'masked-with-256'],
  ['id-to-bytes', /% 256/g, '% 255', 'base-255'],
  ['id-to-bytes', 'Math.floor(whole / 256)', 'id / 65536', 'not-whole'],
  [
    'id-to-bytes',
    /r: Math[^}]*/,
    'r: (id << 16) & 255, g: (id << 8) & 255, b: id & 255',
    'shifted-wrongly',
  ],
  [
    'id-to-bytes',
    /r: Math[^}]*/,
    'r: id & 0xff0000 >> 16, g: id & 0xff00 >> 8, b: id & 0xff',
    'shift-before-mask',
  ],
  ['id-to-bytes', 'whole / 256', 'id / 256 ^ 2', 'caret-for-power'],
  ['id-to-bytes', 'whole / 256', 'id / 256 * 256', 'divided-then-multiplied'],
  ['read-id', '65536 * r + 256 * g + b', 'r << 16 + g << 8 + b', 'sum-before-shift'],
  ['read-id', '65536 * r + 256 * g + b', 'b + g << 8 + r << 16', 'sum-before-shift'],
  ['read-id', '65536 * r + 256 * g + b', 'r << 16 || g << 8 || b', 'logical-or'],
  ['read-id', '65536 * r', 'r * 256 ^ 2', 'caret-for-power'],
  ['read-id', '65536', '65535', 'wrong-digits'],
  ['read-id', 'row * width + column', 'column * height + row', 'column-by-column'],
  ['read-id', 'row * width + column', 'row + column', 'row-not-multiplied'],
  ['read-id', /first,\s*first \+ 3/, 'first + 1, first + 4', 'channels-shifted'],
  ['marquee', 'fitsX && fitsY', 'fitsX || fitsY', 'either-axis'],
  ['marquee', 'fitsX && fitsY', 'fitsX', 'one-axis'],
  ['marquee', 'clip.w <= 0', 'clip.z < 0', 'z-for-w'],
  ['repair-small-patch', 'subtract(far, near)', 'far', 'end-for-direction'],
  [
    'repair-drawn-inwards',
    'subtract(end, eye)',
    'transformDirection(worldFromClip, { ...ndc, z: -1 })',
    'depth-changed',
  ],
  ['repair-picks-behind', 'transformPoint(M,', 'transformPoint(invert(M),', 'still-inverted'],
  ['repair-from-inside', 'isFront ||', 'isFront &&', 'both-demanded'],
  [
    'visible-hits',
    '(object.layers & camera.layers) !== 0',
    '!(object.layers & camera.layers === 0)',
    'layers-unchecked',
  ],
  ['visible-hits', 'isVisible(object) &&', '', 'visible-unchecked'],
  ['visible-hits', '!isCut', 'true', 'planes-unchecked'],
  ['marquee', 'fitsX && fitsY', '!fitsX || !fitsY', 'outside-selected'],
  ['marquee', / && [xy] </g, ' <', 'always-inside'],
  ['marquee', 'clip.w <= 0', 'clip.w > 0', 'front-for-behind'],
  ['marquee', 'push(index)', 'push(index + 1)', 'counted-from-one'],
  ['marquee', 'return inside', 'return inside.slice(0, 1)', 'first-only'],
  ['drag-with-offset', 'pointAt(ray, t)', 'scale(direction, t)', 'origin-left-out'],
  ['drag-with-offset', '(grabbed.y - origin.y)', 'grabbed.y', 'origin-left-out'],
  ['drag-with-offset', '(grabbed.y - origin.y)', 'grabbed.y - origin.y', 't-miscounted'],
  ['drag-with-offset', /\.y/g, '.z', 'z-for-up'],
  ['drag-with-offset', 'direction.y === 0', 'direction.y < 1e-6', 'falling-ray-refused'],
  ['drag-with-offset', 't < 0', 't > 0', 'front-for-behind'],
  ['drag-with-offset', 't), offset', 't), position', 'half-an-offset'],
])('in %s, changing %s to %j is %s', async (id, right, wrong, mistake) => {
  const code = exerciseById(id).solutionCode.replace(right, wrong);
  expect(await jobs.grade(id, code, 'seed')).toMatchObject({ kind: 'mistake', mistake });
});

test.each([
  ['hit-rectangle', 'min.y <= y', 'min.y < y'],
  ['ray-sphere', 'tMid - half >= 0', 'tMid - half > 0'],
  ['ray-sphere', 'tMid + half >= 0', 'tMid + half > 0'],
  ['ray-box', 'near <= far', 'near < far'],
  ['ray-box', ' || toMax < 0', ''],
  ['ray-triangle', 't >= 0', 't > 0'],
  ['ray-triangle', /ray\.direction/g, 'normalize(ray.direction)'],
  ['hit-points', 'ray.direction', 'normalize(ray.direction)'],
  ['area-test', 't < 0', 't <= 0'],
  ['nearest-hits', 'if (hit)', 'if (hit?.t)'],
  ['grid-size', 'columns * rows', 'columns * columns'],
  ['grid-indices', '[a, c, b]', '[b, c, a]'],
  ['diffuse-shade', 'dot(n, l)', 'n.y * l.y'],
  ['height-at', /Math\.floor/g, 'Math.round'],
  ['height-at', 'u + v <= 1', 'u + v <= spacing'],
  ['grid-walk', 'column >= 0', 'column > 0'],
  ['grid-walk', 'Math.min(tx, tz)', 'Math.max(tx, tz)'],
  ['grid-walk', 'return cells', 'return direction.y > 0 ? [] : cells'],
])('in %s, changing %s to %j does not pass', async (id, right, wrong) => {
  const code = exerciseById(id).solutionCode.replace(right, wrong);
  expect(['wrong', 'mistake']).toContain((await jobs.grade(id, code, 'seed')).kind);
});

test.each([
  ['a vertical ray', /if .* break;/, 'x: 0, y: -1, z: 0'],
  ['a direction of 0', /if .* Infinity;/, 'x: 1, y: -1, z: 0'],
])('a walk that never ends for %s is stopped, and shown that ray', async (_, guard, direction) => {
  const code = exerciseById('grid-walk').solutionCode.replace(guard, '');
  const { kind, failingCase } = await jobs.grade('grid-walk', code, 'seed');
  expect(['time', 'memory']).toContain(kind);
  expect(failingCase.inputs[0][1]).toContain(`direction: { ${direction} }`);
});

test('a wrong argument is named even when its NaN never reaches the result', async () => {
  const code = `export function walkTree(ray, root) {
    return { t: dot(ray.direction, root.box) > 0 ? 1 : null, opened: [] };
  }`;
  expect((await jobs.grade('nearest-first', code, 'seed')).message).toMatch(
    /line 2, `dot` needs .* for `b`/,
  );
});

test('a slip that gives one answer to everything is told so, and no other is', async () => {
  const messageAfter = async (right, wrong) =>
    (
      await jobs.grade(
        'ray-triangle',
        exerciseById('ray-triangle').solutionCode.replace(right, wrong),
        'seed',
      )
    ).message;
  expect(await messageAfter('cross(toOrigin, e1)', 'cross(ray.direction, e1)')).toMatch(
    /^It returns `null` whatever/,
  );
  expect(await messageAfter('{ t, u, v }', '{ t: t + 7, u, v }')).toMatch(/^It is right in/);
});
