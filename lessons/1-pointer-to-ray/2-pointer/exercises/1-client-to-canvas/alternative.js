function clientToCanvas(client, layout) {
  client.x -= layout.left + layout.inset.x * layout.scale.x;
  client.y -= layout.top + layout.inset.y * layout.scale.y;
  client.x /= layout.scale.x;
  client.y /= layout.scale.y;
  return client;
}

export { clientToCanvas };
