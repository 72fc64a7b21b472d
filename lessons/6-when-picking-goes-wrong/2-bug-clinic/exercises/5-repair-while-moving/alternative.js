// Turns, then moves, with no combined matrix.
export function rayToWorld({ origin, direction }, { position, rotation }) {
  return {
    origin: add(position, transformDirection(rotation, origin)),
    direction: normalize(transformDirection(rotation, direction)),
  };
}
