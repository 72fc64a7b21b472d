import type { OwnStages } from '../../exercise/ownPicker/assemble.ts';
import { stageToBlame } from '../../exercise/ownPicker/blame.ts';
import type { Click, OwnTrace, PlainMesh } from '../../exercise/ownPicker/chain.ts';
import { OWN_STAGES } from '../../exercise/ownPicker/stages.ts';
import { isFault } from '../../exercise/worker/SandboxClient.ts';
import { verdictOfFault, type Fault } from '../../exercise/verdict.ts';
import { formatVector } from '../../figure/model/format.ts';
import { computeFrame } from '../../figure/model/frame.ts';
import { compare } from '../../figure/model/values.ts';
import { find, findAll, setText } from '../../figure/live/dom.ts';
import type { PickDetail, SecondTraceDetail } from '../../figure/live/events.ts';
import { mountOnPage } from '../figure/page/mountOnPage.ts';
import type { Mesh } from '../../picker/mesh.ts';
import { latestOnly } from '../practice/latestOnly.ts';
import { sandbox, sandboxTrouble } from '../practice/sandbox.ts';
import { download } from '../work/download.ts';
import { profile } from '../work/work.ts';
import figure from './figure.ts';
import type { ExerciseOutline } from './outline.ts';
import { passes } from './passes.ts';
import { rememberStageChoices, showStageCards } from './stageCards.ts';

function plainMesh({ positions, indices, spans, worldFromObject }: Mesh): PlainMesh {
  const corners = Array.from(
    indices ?? { length: positions.length / 3 },
    (vertex: number | undefined, corner) => vertex ?? corner,
  );
  return {
    positions: Array.from(positions),
    corners,
    side: spans[0]?.side ?? 'front',
    worldFromObject,
  };
}

/** The student's stages as one picker, live beside Raycaster. */
export class OwnPickerPanel {
  private readonly section: HTMLElement;
  private readonly root: HTMLElement;
  private readonly exercises: readonly ExerciseOutline[];
  private readonly modelNames = computeFrame(figure, 'own').models.map(({ name }) => name);
  /** Null until the saved code has been checked. */
  private stages: OwnStages | null = null;
  /** The stages that the sandbox holds. */
  private loaded: OwnStages | null = null;

  constructor(section: HTMLElement, exercises: readonly ExerciseOutline[]) {
    this.section = section;
    this.root = find(section, '.figure');
    this.exercises = exercises;

    const update = latestOnly((pick: PickDetail) => this.update(pick));
    this.root.addEventListener('picklab:pick', ({ detail }) => {
      update(detail);
    });
    for (const button of findAll(section, '[data-download-picker]'))
      button.addEventListener(
        'click',
        () => void this.download(button.dataset.downloadPicker === 'js' ? 'js' : 'ts'),
      );
    rememberStageChoices(section);
    mountOnPage(section, figure);
  }

  /** Takes up the code that is stored now, as far as it still passes. */
  refresh(): void {
    const stages = showStageCards(this.section, this.exercises);
    for (const button of findAll<HTMLButtonElement>(this.section, '[data-download-picker]'))
      button.disabled = !stages;
    if (JSON.stringify(stages) === JSON.stringify(this.stages)) return;
    this.stages = stages;
    this.root.dispatchEvent(
      new CustomEvent('picklab:show', { detail: { stepId: 'own', changes: {} } }),
    );
  }

  /** The picker as one file, once its stages have been checked. */
  async file(language: 'ts' | 'js'): Promise<string> {
    await Promise.all(
      this.exercises.flatMap(({ id, stage }) => {
        const pass = stage && passes.of(profile, id);
        return pass ? passes.check(profile, id, pass.code) : [];
      }),
    );
    this.refresh();
    const file = await sandbox.run('ownPickerFile', this.stages ?? {}, language);
    if (isFault(file)) throw new Error(file.message);
    return file;
  }

  private async update(pick: PickDetail): Promise<void> {
    const { stages } = this;
    try {
      let result = stages && (await this.pickWith(stages, pick));
      // A busy machine can make right code run out of time once.
      if (stages && isFault(result) && result.kind === 'time')
        result = await this.pickWith(stages, pick);
      if (!stages || !result) this.showNoPick(pick, '');
      else if (isFault(result)) await this.showFault(result, stages, pick);
      else this.showPick(result, pick);
    } catch (error) {
      this.showNoPick(pick, sandboxTrouble(error));
    }
  }

  private async pickWith(stages: OwnStages, pick: PickDetail): Promise<OwnTrace | Fault> {
    const isLoaded = this.loaded === stages;
    // After any trouble, the sandbox has to load the picker again.
    this.loaded = null;
    const fault = isLoaded
      ? null
      : await sandbox.run('loadOwnPicker', stages, pick.meshes.map(plainMesh));
    const result = fault ?? (await sandbox.run('pickWithOwn', this.clickFor(pick)));
    if (!isFault(result)) this.loaded = stages;
    return result;
  }

  private async showFault(fault: Fault, stages: OwnStages, pick: PickDetail): Promise<void> {
    const cause = `${verdictOfFault({ ...fault, line: null }).heading}. ${fault.message}`;
    // Finding the stage takes a few more picks, so do not leave the last hit on show meanwhile.
    this.showNoPick(pick, cause);
    const stage = await stageToBlame(stages, async (some) =>
      isFault(await this.pickWith(some, pick)),
    );
    if (stage)
      this.setTexts({
        problem: `Your stage “${OWN_STAGES[stage].title}” stopped this pick. ${cause}`,
      });
  }

  /** The event that the browser sends for this pixel of the real canvas. */
  private clickFor({ state: { pixel, size }, camera }: PickDetail): Click {
    const { left, top } = find(this.root, '[data-view="camera"] canvas').getBoundingClientRect();
    return {
      client: { x: left + pixel.x, y: top + pixel.y },
      layout: {
        ...{ left, top, size, inset: { x: 0, y: 0 }, scale: { x: 1, y: 1 } },
        windowSize: { width: innerWidth, height: innerHeight },
        scroll: { x: scrollX, y: scrollY },
        pixelRatio: devicePixelRatio,
      },
      projection: camera.projection,
      viewFromWorld: camera.viewFromWorld,
    };
  }

  private showPick({ worldRay, hit }: OwnTrace, { reference }: PickDetail): void {
    this.setTexts({
      'own-hit': this.describe(hit),
      'their-hit': this.describe(reference.hit),
      gap: compare(hit?.worldPoint ?? null, reference.hit?.worldPoint ?? null).gap,
      problem: '',
    });
    this.draw({ label: 'yours', trace: { worldRay, hit } });
  }

  private showNoPick({ reference }: PickDetail, problem: string): void {
    this.setTexts({ 'own-hit': '—', 'their-hit': this.describe(reference.hit), gap: '—', problem });
    this.draw(null);
  }

  private describe(hit: OwnTrace['hit'] | PickDetail['reference']['hit']): string {
    return hit
      ? `${this.modelNames[hit.meshIndex] ?? ''}, triangle ${String(hit.faceIndex)}, at ${formatVector(hit.worldPoint)}`
      : 'nothing';
  }

  private setTexts(texts: Record<string, string>): void {
    for (const [name, text] of Object.entries(texts))
      setText(find(this.section, `[data-${name}]`), text);
  }

  private draw(detail: SecondTraceDetail): void {
    this.root.dispatchEvent(new CustomEvent('picklab:second-trace', { detail }));
  }

  private async download(language: 'ts' | 'js'): Promise<void> {
    try {
      download(`my-picker.${language}`, await this.file(language), 'text/plain');
    } catch (error) {
      this.loaded = null;
      this.setTexts({ problem: sandboxTrouble(error) });
    }
  }
}
