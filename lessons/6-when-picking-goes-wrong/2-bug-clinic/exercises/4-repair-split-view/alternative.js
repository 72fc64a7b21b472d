// Finds the viewport's edges in the window first.
export function pointerNdc(client, rect, { left, top, width, height }) {
  const right = rect.left + left + width;
  const bottom = rect.top + top + height;
  return { x: 1 - (2 * (right - client.x)) / width, y: (2 * (bottom - client.y)) / height - 1 };
}
