// Works in buffer pixels throughout.
export function pointerNdc(client, rect, canvas, pixelRatio) {
  const [x, y] = [client.x - rect.left, client.y - rect.top].map((css) => css * pixelRatio);
  return { x: (x / canvas.width - 0.5) * 2, y: (0.5 - y / canvas.height) * 2 };
}
