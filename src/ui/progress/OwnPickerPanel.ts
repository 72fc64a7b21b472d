import type { OwnStages } from '../../exercise/ownPicker/assemble.ts';
import type { Click, OwnTrace, PlainMesh } from '../../exercise/ownPicker/chain.ts';
import { STAGE_NAMES, type StageName } from '../../exercise/ownPicker/stages.ts';
import { isFault } from '../../exercise/sandbox/SandboxClient.ts';
import { verdictOfFault, type Fault } from '../../exercise/verdict.ts';
import { formatVector } from '../../figure/model/format.ts';
import { computeFrame } from '../../figure/model/frame.ts';
import { compare } from '../../figure/model/values.ts';
import { find, setText } from '../../figure/page/dom.ts';
import type { PickDetail, SecondTraceDetail } from '../../figure/page/events.ts';
import { mountFigure } from '../../figure/page/mountFigure.ts';
import type { Mesh } from '../../picker/mesh.ts';
import { latestOnly } from '../practice/latestOnly.ts';
import { sandbox, sandboxTrouble } from '../practice/sandbox.ts';
import { download } from '../work/download.ts';
import { profile } from '../work/work.ts';
import figure from './figure.ts';
import type { ExerciseOutline } from './outline.ts';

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
  private stages: OwnStages = {};
  private isLoaded = false;

  constructor(section: HTMLElement, exercises: readonly ExerciseOutline[]) {
    this.section = section;
    this.root = find(section, '.figure');
    this.exercises = exercises;

    const update = latestOnly((pick: PickDetail) => this.update(pick).catch(this.showTrouble));
    this.root.addEventListener('picklab:pick', ({ detail }) => {
      update(detail);
    });
    find(section, '[data-download-picker]').addEventListener(
      'click',
      () => void this.download().catch(this.showTrouble),
    );
    find(section, '.own-stages').addEventListener('change', () => {
      this.refresh();
    });
    mountFigure(section, figure);
  }

  /** Takes up the passing code that is stored now. */
  refresh(): void {
    const stages: OwnStages = {};
    for (const name of STAGE_NAMES) {
      const card = find(this.section, `[data-stage="${name}"]`);
      const chosen = this.chosenFor(name, card);
      const passing = chosen && profile.exercise(chosen.id).passing;
      if (passing) stages[name] = { code: passing.code, functionName: chosen.functionName };
      card.dataset.owner = stages[name] ? 'yours' : 'ours';
      setText(find(card, '.badge'), stages[name] ? '✓ Yours' : 'Ours');
    }
    setText(find(this.section, '[data-stage-count]'), String(Object.keys(stages).length));

    if (JSON.stringify(stages) === JSON.stringify(this.stages)) return;
    this.stages = stages;
    this.isLoaded = false;
    this.root.dispatchEvent(
      new CustomEvent('picklab:show', { detail: { stepId: 'own', changes: {} } }),
    );
  }

  /** Two exercises may offer the same stage. Once both are passed, the student chooses. */
  private chosenFor(stage: StageName, card: HTMLElement): ExerciseOutline | undefined {
    const passed = this.exercises.filter(
      (exercise) => exercise.stage === stage && profile.exercise(exercise.id).passing,
    );
    const choice = card.querySelector('select');
    if (choice) choice.hidden = passed.length < 2;
    return passed.find(({ id }) => id === choice?.value) ?? passed[0];
  }

  private async update(pick: PickDetail): Promise<void> {
    let fault: Fault | null = null;
    if (!this.isLoaded) {
      this.isLoaded = true;
      fault = await sandbox.run('loadOwnPicker', this.stages, pick.meshes.map(plainMesh));
    }
    const result = fault ?? (await sandbox.run('pickWithOwn', this.clickFor(pick)));
    if (isFault(result)) {
      this.isLoaded = false;
      this.showProblem(`${verdictOfFault({ ...result, line: null }).heading}. ${result.message}`);
    } else {
      this.showPick(result, pick);
    }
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
    const describe = (found: OwnTrace['hit'] | PickDetail['reference']['hit']): string =>
      found
        ? `${this.modelNames[found.meshIndex] ?? ''}, triangle ${String(found.faceIndex)}, at ${formatVector(found.worldPoint)}`
        : 'nothing';
    this.setTexts({
      'own-hit': describe(hit),
      'their-hit': describe(reference.hit),
      gap: compare(hit?.worldPoint ?? null, reference.hit?.worldPoint ?? null).gap,
      problem: '',
    });
    this.draw({ label: 'yours', trace: { worldRay, hit } });
  }

  private readonly showTrouble = (error: unknown): void => {
    this.isLoaded = false;
    this.showProblem(sandboxTrouble(error));
  };

  private showProblem(problem: string): void {
    this.setTexts({ 'own-hit': '—', 'their-hit': '—', gap: '—', problem });
    this.draw(null);
  }

  private setTexts(texts: Record<string, string>): void {
    for (const [name, text] of Object.entries(texts))
      setText(find(this.section, `[data-${name}]`), text);
  }

  private draw(detail: SecondTraceDetail): void {
    this.root.dispatchEvent(new CustomEvent('picklab:second-trace', { detail }));
  }

  private async download(): Promise<void> {
    const file = await sandbox.run('ownPickerFile', this.stages);
    if (isFault(file)) this.showProblem(file.message);
    else download('my-picker.ts', file, 'text/plain');
  }
}
