// Works in page coordinates, which scrolling does not change.
export function pointerNdc(client, { rect, scroll: then }, now) {
  const across = (client.x + now.x - (rect.left + then.x)) / rect.width;
  const down = (client.y + now.y - (rect.top + then.y)) / rect.height;
  return { x: 2 * across - 1, y: 1 - 2 * down };
}
