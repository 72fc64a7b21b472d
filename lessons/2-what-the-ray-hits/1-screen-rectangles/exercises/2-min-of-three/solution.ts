export function minOfThree(
  a: number,
  b: number,
  c: number,
): number {
  if (a <= b && a <= c) return a;
  return b <= c ? b : c;
}
