import { inSlices } from '../../bridge/preparing/prepare.ts';
import { readMesh } from '../../bridge/readMesh.ts';
import { computeFrame } from '../../figure/model/frame.ts';
import { STILL_LIFE } from '../../figure/scenes/stillLife.ts';
import { find, setText } from '../../figure/live/dom.ts';
import type { FigureStore } from '../../figure/live/FigureStore.ts';
import { mountOnPage } from '../figure/page/mountOnPage.ts';
import { triangleCount } from '../../picker/mesh.ts';
import { count } from '../../terrain/files/limits.ts';
import { mountMapTools } from '../terrain/mountMapTools.ts';
import { onChosenFiles } from '../work/chooseFiles.ts';
import { onDroppedFiles } from '../work/droppedFiles.ts';
import figure, { stage } from './figure.ts';
import { ModelScene } from './ModelScene.ts';
import { fireRays, RAY_COUNT, viewKeyOf, type Shot } from './rayGrid.ts';
import { sortChosen } from './sortChosen.ts';
import { agreementText } from './wording.ts';

export function mountPlayground(page: HTMLElement): void {
  const store = mountOnPage(page, figure);
  const show = (models: ModelScene | null): void => {
    stage.show(models);
    page.dataset.playground = models ? 'model' : 'terrain';
    setText(find(page, '[data-agreement]'), '');
    store.changed();
  };
  const maps = mountMapTools(page, stage.landscape, store, () => {
    show(null);
  });
  const { status } = maps;
  const layoutForm = find(page, '[data-layout]');

  async function open(files: readonly File[], isWanted: () => boolean): Promise<void> {
    const chosen = await sortChosen(files);
    if (!isWanted()) return;
    if ('heightmap' in chosen) return maps.open(chosen.heightmap, chosen.notes);

    const { openModel } = await import('../../files/models/openModel.ts');
    await status.progress(null);
    const { name, models, notes } = await openModel(chosen.modelFiles);
    const scene = new ModelScene(models);
    await inSlices(scene.prepare(), isWanted);
    if (!isWanted()) return;
    show(scene);
    const triangles = models.reduce((sum, part) => sum + triangleCount(readMesh(part)), 0);
    const contents =
      scene.pointCount > 0
        ? `${count(scene.pointCount)} points`
        : `${count(triangles)} triangles in ${count(models.length)} ${models.length === 1 ? 'mesh' : 'meshes'}`;
    status.opened(`${name}: ${contents}.`, notes);
  }
  const tryToOpen = (chosen: Promise<File[]> | File[]): void => {
    const name = Array.isArray(chosen) && chosen.length === 1 ? chosen[0]?.name : undefined;
    const isWanted = status.start(name ?? 'your files');
    layoutForm.hidden = true;
    Promise.resolve(chosen)
      .then((files) => open(files, isWanted))
      .catch((error: unknown) => {
        if (isWanted()) status.refused(error);
      });
  };
  onChosenFiles(page, find(page, '[data-choose]'), tryToOpen);
  onDroppedFiles(page, tryToOpen);

  find(page, '[data-example]').addEventListener('click', () => {
    const models = stage.models ? null : STILL_LIFE.build().slice(0, -1);
    for (const model of models ?? [])
      Object.assign(model, { matrixAutoUpdate: false }).updateMatrix();
    status.start('');
    layoutForm.hidden = true;
    status.opened(
      models ? 'Five example models.' : `${stage.landscape.opened.name}, as you left it.`,
      [],
    );
    const scene = models && new ModelScene(models);
    Array.from(scene?.prepare() ?? []);
    show(scene);
  });
  find(page, '[data-fire]').addEventListener(
    'click',
    () => void fireGrid(store, find(page, '[data-agreement]')),
  );
}

/** Stops if the scene or the view changes meanwhile. */
async function fireGrid(store: FigureStore, report: HTMLElement): Promise<void> {
  const frame = computeFrame(store.figure, store.stepId, store.state);
  const view = (): string => JSON.stringify({ ...store.state, pixel: null, orbit: null });
  const [grid, firstView] = [{ viewKey: viewKeyOf(frame), shots: [] as Shot[] }, view()];
  stage.rayGrid = grid;

  function* shots(): Generator<void> {
    for (const shot of fireRays(frame, stage.pickers)) {
      grid.shots.push(shot);
      setText(report, `Firing ray ${String(grid.shots.length)} of ${String(RAY_COUNT)}…`);
      yield;
    }
  }
  await inSlices(shots(), () => stage.rayGrid === grid && view() === firstView);
  setText(report, stage.rayGrid === grid ? agreementText(grid.shots) : '');
  store.changed();
}
