import type * as kit from '#kit/figure';
import { island } from '../../figure/terrain/scenes.ts';
import { Landscape } from '../../figure/terrain/Landscape.ts';
import type { Mat4 } from '../../picker/matrix.ts';
import type { RayGrid } from './rayGrid.ts';
import type { ModelScene } from './ModelScene.ts';

/** What stands in the playground, and how long its last picks took. */
export class Stage {
  readonly landscape = new Landscape(island);
  readonly milliseconds = { ours: 0, theirs: 0 };
  /** Null while the landscape is shown. */
  models: ModelScene | null = null;
  scene: kit.Scene = this.timed(this.landscape);
  rayGrid: RayGrid | null = null;

  get worldFromFile(): Mat4 {
    return (this.models?.worldFromFile ?? this.landscape.worldFromGrid).elements;
  }

  get pickers(): kit.Pickers {
    return (this.models ?? this.landscape).pickers;
  }

  /** Null shows the landscape. */
  show(models: ModelScene | null): void {
    this.models?.dispose();
    this.models = models;
    this.scene = this.timed(this.models ?? this.landscape);
    this.rayGrid = null;
  }

  private timed(scene: kit.Scene): kit.Scene {
    const { groundY, extent, isOutdoors } = scene;
    const pickers: kit.Pickers = {
      ours: (...args) => this.time('ours', () => this.pickers.ours(...args)),
      theirs: (...args) => this.time('theirs', () => this.pickers.theirs(...args)),
    };
    return { groundY, extent, isOutdoors, pickers, build: () => scene.build() };
  }

  /** Browsers blur their clocks, so a quick pick is repeated until it can be measured. */
  private time<Result>(who: 'ours' | 'theirs', pick: () => Result): Result {
    const start = performance.now();
    for (let runs = 1; ; runs++) {
      const result = pick();
      const elapsed = performance.now() - start;
      this.milliseconds[who] = elapsed / runs;
      if (elapsed >= 2 || runs >= 1000) return result;
    }
  }
}
