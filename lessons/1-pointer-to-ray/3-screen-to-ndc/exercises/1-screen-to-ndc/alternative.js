class Point {
  #values;
  constructor(...values) {
    this.#values = values;
  }
  get x() {
    return this.#values[0];
  }
  get y() {
    return this.#values[1];
  }
}

export default function ({ x, y }, { width, height }) {
  const [halfWidth, halfHeight] = [width / 2, height / 2];
  return new Point((x - halfWidth) / halfWidth, (halfHeight - y) / halfHeight);
}
