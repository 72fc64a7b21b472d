// #region faulty
export function minOfThree(
  a: number,
  b: number,
  c: number,
): number | undefined {
  if (a < b && a < c) return a;
  if (b < a && b < c) return b;
  if (c < a && c < b) return c;
}
// #endregion
