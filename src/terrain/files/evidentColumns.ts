import { roughness, scattered } from './evidence.ts';

/** Rows up to this many times longer or shorter than a square's are considered. */
const MOST_STRETCH = 4;
const [FEW_PROBES, MANY_PROBES] = [300, 20_000];

/** The length of a row: the lag at which the data nearly repeats. `square` wins a close call. */
export function evidentColumns(samples: Float32Array, square: number | null): number | null {
  const side = Math.sqrt(samples.length);
  const longest = Math.min(Math.floor(MOST_STRETCH * side), samples.length >> 2);
  const shortest = Math.max(4, Math.ceil(side / MOST_STRETCH));
  const lags = Array.from({ length: Math.max(0, longest - shortest + 1) }, (_, i) => shortest + i);
  const read = (index: number): number => samples[index] ?? NaN;
  const [few, many] = [FEW_PROBES, MANY_PROBES].map((most) =>
    scattered(samples.length - 2 * longest, most),
  ) as [number[], number[]];

  // A pattern may repeat within a square's row. So judge a shorter lag only where it reaches the next.
  const stepAt = (lag: number, probes: number[] = many): number =>
    roughness(
      read,
      square && lag < square
        ? probes.map((i) => square * Math.ceil((i + 1) / square) - 1 - (i % lag))
        : probes,
      lag,
    );

  // A true row's length gives a smaller step than the lags around it.
  const isDip = (lag: number): boolean => {
    const around = [0.03, 0.07, 0.12]
      .map((share) => Math.ceil(share * lag) + 1)
      .flatMap((shift) => [lag - shift, lag + shift]);
    return (
      roughness(read, many, lag) <
      (0.8 * around.reduce((sum, other) => sum + roughness(read, many, other), 0)) / around.length
    );
  };
  const smoothest = (candidates: number[], probes: number[], count: number): number[] =>
    candidates
      .map((lag) => ({ lag, step: stepAt(lag, probes) * (lag === square ? 0.7 : 1) }))
      .sort(
        (first, second) =>
          first.step - second.step || Number(second.lag === square) - Number(first.lag === square),
      )
      .slice(0, count)
      .map(({ lag }) => lag);

  // Lengths that leave no broken row come first. The ground mostly jumps from one row's end to the next one's start.
  const whole =
    smoothest(
      lags.filter((lag) => samples.length % lag === 0),
      many,
      3,
    ).find(isDip) ?? square;
  const ends = (lag: number): number[] =>
    Array.from({ length: samples.length / lag - 1 }, (_, row) => (row + 1) * lag - 1);
  if (whole && roughness(read, ends(whole), 1) > 4 * roughness(read, many, 1)) return whole;

  // Without that jump, it may be the start of a larger map, cut off.
  const longer = lags.filter((lag) => lag > side && lag !== whole);
  const suspects = [
    ...smoothest(longer, few, 12),
    ...longer.filter((lag) => [1, 2].some((rows) => Math.abs(lag - rows * (whole ?? 0)) <= 3)),
  ];
  const rival = smoothest(suspects, many, 3).find(isDip);
  return rival && (!whole || stepAt(rival) < 0.88 * stepAt(whole)) ? rival : whole;
}
