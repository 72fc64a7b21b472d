// Falls back one field at a time.
export function releaseNdc({ clientX, clientY, changedTouches }, { left, top, width, height }) {
  const x = clientX ?? changedTouches[0].clientX;
  const y = clientY ?? changedTouches[0].clientY;
  return { x: ((x - left) / width) * 2 - 1, y: 1 - ((y - top) / height) * 2 };
}
