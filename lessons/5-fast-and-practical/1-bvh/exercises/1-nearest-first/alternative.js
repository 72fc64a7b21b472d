// A stack in place of recursion, and a slab test of its own.
export function walkTree(ray, root, test) {
  const enter = ({ box }) => {
    const ends = [...'xyz'].map((axis) =>
      [box.min[axis], box.max[axis]].map((wall) => (wall - ray.origin[axis]) / ray.direction[axis]),
    );
    const near = Math.max(0, ...ends.map((pair) => Math.min(...pair)));
    return near <= Math.min(...ends.map((pair) => Math.max(...pair))) ? near : Infinity;
  };
  const result = { t: null, opened: [] };
  for (const stack = [root]; stack.length > 0;) {
    const node = stack.pop();
    if (enter(node) > (result.t ?? Number.MAX_VALUE)) continue;
    const [left, right] = node.children;
    if (left) stack.push(...(enter(right) < enter(left) ? [left, right] : [right, left]));
    else result.opened.push(node.id);
    for (const { a, b, c } of node.triangles) {
      const hit = test(ray, a, b, c);
      if (hit && !(result.t !== null && result.t < hit.t)) result.t = hit.t;
    }
  }
  return result;
}
