// Keeps the usual formula, and counts from the top.
export const pointerNdc = (client, rect) => ({
  x: ((client.x - rect.left) / rect.width) * 2 - 1,
  y: -((client.y - rect.top) / rect.height) * 2 + 1,
});
