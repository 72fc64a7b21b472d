import * as THREE from 'three';
import { applyDab, type SampleLimits } from '../../terrain/brush.ts';
import type { Heightmap } from '../../terrain/files/heightmap.ts';
import { HeightLevels } from '../../terrain/HeightLevels.ts';
import {
  indexOf,
  sampleRange,
  sampleAt,
  wholeOf,
  type Place,
  type Region,
  type Terrain,
} from '../../terrain/terrain.ts';
import { TerrainPicker } from '../../terrain/TerrainPicker.ts';
import { GroundGeometry } from './GroundGeometry.ts';
import { fittedRange, reachOf, storableLimits, usualReliefOf, withRoom } from './heightRange.ts';
import { greyPainter, landPainter, normalPainter, type SampleRange } from './painters.ts';
import { Texels } from './Texels.ts';

export type Samples = Pick<Heightmap, 'columns' | 'rows' | 'samples' | 'bits'>;

/** The brush's radius as a share of the map's side, and one dab's height as a share of its range. */
const BRUSH = { radius: 0.075, amount: 0.03 };
const SAMPLES_PER_BAND = 60_000;

/** One heightmap and all that is built from it: levels, mesh and images. They follow its edits. */
export class Ground {
  /** In grid units: a cell is 1 × 1, and a height is a sample. */
  readonly terrain: Terrain;
  readonly range: SampleRange;
  /** The mesh's units: the map as it is usually shown, so that its normals keep their precision. */
  readonly meshHeightScale: number;
  readonly usualRelief: number;
  readonly picker: TerrainPicker;
  readonly mesh: GroundGeometry;
  readonly colours: Texels;
  readonly normals: Texels;
  readonly greys: Texels;
  /** Dark is high. The samples are then negated, which loses nothing. */
  readonly isInverted: boolean;
  readonly brushRadius: number;
  /** What the last edit touched. */
  lastEdit: { readonly region: Region; readonly blocks: number } | null = null;
  readonly bits: Samples['bits'];
  /** What the file can hold, in its own units. */
  readonly storable: SampleLimits;
  private readonly openedRange: SampleRange;
  private readonly limits: SampleLimits;

  /** It keeps a copy of the samples, or of `edited` ones, and is ready when `build` has run. */
  constructor({ columns, rows, samples, bits }: Samples, isInverted = false, edited = samples) {
    [this.bits, this.isInverted] = [bits, isInverted];
    this.terrain = {
      columns,
      rows,
      samples: isInverted ? negated(edited) : edited.slice(),
      spacing: 1,
      heightScale: 1,
    };
    const side = Math.max(columns, rows) - 1;
    this.brushRadius = Math.max(1.5, BRUSH.radius * side);

    const inFile = sampleRange(samples);
    const { least, most, isWhole } = (this.storable = storableLimits(bits, inFile));
    this.openedRange = withRoom(inFile, this.storable);
    const fitted = fittedRange(this.openedRange, edited === samples ? inFile : sampleRange(edited));
    const { low, high } = (this.range = this.turned(fitted));
    const [reach, held] = [reachOf(this.range), this.turned({ low: least, high: most })];
    this.limits = {
      least: Math.max(held.low, reach.low),
      most: Math.min(held.high, reach.high),
      isWhole,
    };
    this.usualRelief = usualReliefOf({ ...this.terrain, samples }, fitted);

    // A power of two keeps the mesh's 32-bit heights exact.
    this.meshHeightScale = 2 ** Math.round(Math.log2((this.usualRelief * side) / (high - low)));
    const shown = { ...this.terrain, heightScale: this.meshHeightScale };
    const corner = { row: 0, column: 0 };
    this.picker = new TerrainPicker(
      this.terrain,
      new HeightLevels(this.terrain, { first: corner, last: corner }),
    );
    this.mesh = new GroundGeometry(shown);
    this.colours = new Texels(
      shown,
      Math.min(1024, Math.max(384, side)) / side,
      landPainter(shown, this.range),
    );
    this.colours.texture.colorSpace = THREE.SRGBColorSpace;
    this.normals = new Texels(shown, Math.min(1, 1024 / side), normalPainter(shown));
    const [black, white] = isInverted ? [high, low] : [low, high];
    const greys =
      bits === 8
        ? greyPainter(shown, 0, isInverted ? -255 : 255)
        : greyPainter(shown, black, white);
    this.greys = new Texels(shown, Math.min(1, 512 / side), greys);
  }

  /** Builds a band of rows at a time, and yields the share that is done. */
  *build(): Generator<number> {
    const { last } = wholeOf(this.terrain);
    const bandRows = Math.ceil(SAMPLES_PER_BAND / this.terrain.columns) + 16;
    for (let row = 0; row <= last.row; row += bandRows) {
      const bottom = Math.min(last.row, row + bandRows - 1);
      this.refresh({ first: { row, column: 0 }, last: { ...last, row: bottom } });
      yield bottom / last.row;
    }
  }

  builtAtOnce(): this {
    Array.from(this.build());
    return this;
  }

  /** The lowest and highest ground, with its edits. */
  get bounds(): SampleRange {
    const { levels } = this.picker;
    return levels.boundsOf(levels.root) ?? this.range;
  }

  /** Whether `range` is the one that a fresh build would choose. */
  get isFitted(): boolean {
    const { low, high } = this.turned(fittedRange(this.openedRange, this.turned(this.bounds)));
    return low === this.range.low && high === this.range.high;
  }

  /** In the file's units, also when inverted. A void is NaN. */
  entryAt({ row, column }: Place): number {
    const sample = sampleAt(this.terrain, row, column);
    return this.isInverted ? 0 - sample : sample;
  }

  setEntry(at: Place, height: number): void {
    const index = indexOf(this.terrain, at.row, at.column);
    this.terrain.samples[index] = this.isInverted ? 0 - height : height;
    const region = { first: at, last: at };
    this.lastEdit = { region, blocks: this.refresh(region) };
  }

  /** `direction` is 1 to raise the ground and −1 to dig. */
  dab(at: Place, direction: number): void {
    const height = Math.max(
      this.limits.isWhole ? 1 : 0,
      BRUSH.amount * (this.range.high - this.range.low),
    );
    const region = applyDab(
      this.terrain,
      { ...at, radius: this.brushRadius, amount: direction * height },
      this.limits,
    );
    this.lastEdit = { region, blocks: this.refresh(region) };
  }

  /** Call it after changing the samples in this region. Returns how many blocks were measured. */
  refresh(region: Region): number {
    this.mesh.refresh(region);
    for (const texels of [this.colours, this.greys]) texels.repaint(region);
    // Only a mesh that skips samples needs a picture of their normals.
    if (this.mesh.stride > 1) this.normals.repaint(region);
    return this.picker.update(region);
  }

  /** As a file would hold them. */
  toSamples(): Samples {
    const { columns, rows, samples } = this.terrain;
    return {
      columns,
      rows,
      bits: this.bits,
      samples: this.isInverted ? negated(samples) : samples,
    };
  }

  dispose(): void {
    this.mesh.geometry.dispose();
    this.colours.texture.dispose();
    this.normals.texture.dispose();
  }

  /** From the file's units to the ground's, or back. */
  private turned({ low, high }: SampleRange): SampleRange {
    return this.isInverted ? { low: 0 - high, high: 0 - low } : { low, high };
  }
}

function negated(samples: Float32Array): Float32Array {
  return samples.map((sample) => 0 - sample);
}
