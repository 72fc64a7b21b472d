// The picture and its frame share a centre.
export function pointerNdc(client, { left, top, width, height }, inset) {
  return {
    x: (client.x - left - width / 2) / (width / 2 - inset),
    y: (top + height / 2 - client.y) / (height / 2 - inset),
  };
}
