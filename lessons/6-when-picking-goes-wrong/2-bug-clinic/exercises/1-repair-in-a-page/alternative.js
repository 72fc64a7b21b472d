// Measures from the canvas's centre.
export function pointerNdc({ x, y }, { left, top, width, height }) {
  return { x: (x - left - width / 2) / (width / 2), y: (top + height / 2 - y) / (height / 2) };
}
