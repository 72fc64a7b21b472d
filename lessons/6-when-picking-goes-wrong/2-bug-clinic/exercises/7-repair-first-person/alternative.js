// Turns the crosshair into a client position.
export function aimNdc(client, rect, crosshair) {
  if (crosshair)
    return aimNdc({ x: rect.left + crosshair.x, y: rect.top + crosshair.y }, rect, null);
  const across = (client.x - rect.left) / rect.width;
  return { x: across * 2 - 1, y: 1 - ((client.y - rect.top) / rect.height) * 2 };
}
