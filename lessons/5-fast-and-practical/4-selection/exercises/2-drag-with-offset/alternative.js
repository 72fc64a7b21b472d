// Moves the unit as far as the grabbed point has moved.
export function dragTo(position, grabbed, { origin, direction }) {
  const drop = grabbed.y - origin.y;
  if (drop * direction.y <= 0) return null;
  const moved = { ...position };
  for (const axis of 'xz') {
    moved[axis] += origin[axis] + (direction[axis] / direction.y) * drop - grabbed[axis];
  }
  return moved;
}
