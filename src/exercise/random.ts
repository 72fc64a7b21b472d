// Saved questions and grades depend on these exact sequences. So they are written out here, where no
// library's upgrade can change them.

/** Numbers that follow from a seed, the same in every engine. */
export class Random {
  private state = 0x811c9dc5;

  constructor(seed: string) {
    // The FNV-1a hash.
    for (let i = 0; i < seed.length; i++)
      this.state = Math.imul(this.state ^ seed.charCodeAt(i), 0x01000193);
  }

  /** A multiple of `step` from `min` to `max`, both included. */
  between(min: number, max: number, step: number): number {
    const count = Math.round((max - min) / step) + 1;
    return Number((min + step * Math.floor(count * this.next())).toFixed(9));
  }

  /** Like `between`, then negative half of the time. Keeps a value away from zero. */
  signed(min: number, max: number, step: number): number {
    return this.oneOf(-1, 1) * this.between(min, max, step);
  }

  oneOf<Option>(first: Option, ...others: Option[]): Option {
    return others[this.between(0, others.length, 1) - 1] ?? first;
  }

  /** A counter, scrambled by MurmurHash3's last stage. From 0 up to 1. */
  private next(): number {
    this.state = (this.state + 0x9e3779b9) | 0;
    let bits = Math.imul(this.state ^ (this.state >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  }
}
