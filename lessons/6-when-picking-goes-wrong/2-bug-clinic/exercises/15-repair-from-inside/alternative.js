// Removes what drawing culls, and takes the least t of the rest.
export function firstSeen(direction, crossings) {
  const isCulled = ({ normal, isDoubleSided }) => !isDoubleSided && dot(normal, direction) >= 0;
  const ts = crossings.filter((face) => !isCulled(face)).map(({ t }) => t);
  return ts.length === 0 ? null : Math.min(...ts);
}
