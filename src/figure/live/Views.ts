import type { Size } from '../../picker/screen.ts';
import type { Vec2 } from '../../picker/vector.ts';
import { CameraPicture } from '../draw/CameraPicture.ts';
import { emphasise, hasShape, sizeOf } from '../draw/emphasis.ts';
import { diagramMapping, flatMapping, mapMarks } from '../draw/mapping.ts';
import { Observer } from '../draw/Observer.ts';
import { paintLabels } from '../draw/paintLabels.ts';
import { paintMarks } from '../draw/paintMarks.ts';
import { readPalette, type Palette } from '../draw/palette.ts';
import type { Rect } from '../draw/placeLabels.ts';
import { isSolid } from '../draw/solidMarks.ts';
import { Studio } from '../draw/Studio.ts';
import { partsCovered, prepareSurface, type Surface } from '../draw/surface.ts';
import type { Drawing } from '../model/figure.ts';
import type { Frame } from '../model/scene.ts';
import { flatten, type Mark, type Marks } from '../model/marks.ts';
import { find, findAll, setText } from './dom.ts';
import type { FigureStore } from './FigureStore.ts';
import { HandleLayer } from './HandleLayer.ts';

/** A view narrower than this is a thumbnail, with no room for labels or handles. */
const THUMBNAIL_WIDTH = 200;

interface Pane {
  readonly element: HTMLElement;
  readonly canvas: HTMLCanvasElement;
  readonly handles: HandleLayer;
}

/** Draws a frame into a figure's two linked views. */
export class Views {
  readonly studio = new Studio();
  readonly observer = new Observer();
  private readonly picture = new CameraPicture();
  private readonly root: HTMLElement;
  private readonly store: FigureStore;
  private readonly cameraPane: Pane;
  private readonly observerPane: Pane;

  constructor(root: HTMLElement, store: FigureStore) {
    this.root = root;
    this.store = store;
    const pane = (name: string): Pane => {
      const element = find(root, `[data-view="${name}"]`);
      const canvas = find<HTMLCanvasElement>(element, 'canvas');
      return { element, canvas, handles: new HandleLayer(canvas, store) };
    };
    this.cameraPane = pane('camera');
    this.observerPane = pane('observer');
  }

  /** `follow` is how much of the way the observer may move to keep things framed. */
  draw(frame: Frame, drawing: Drawing, follow: number): void {
    const palette = readPalette();
    this.arrangePanes(frame, drawing);
    const withEmphasis = this.emphasisFor(drawing);
    const surface = prepareSurface(this.observerPane.canvas);
    const { diagram } = drawing;
    // A diagram may show the picture larger than the camera's own view does.
    const leastWidth = diagram ? 0.8 * surface.context.canvas.width : 0;
    const sceneKey = this.studio.update(frame, palette, drawing);
    this.drawCameraView(frame, sceneKey, withEmphasis(drawing.camera), palette, leastWidth);

    if (diagram) {
      const marks = mapMarks(
        withEmphasis(diagram.marks),
        diagramMapping(diagram, surface.size, this.thumbnailSize()),
      );
      this.observer.isSettled = true;
      this.overlay(this.observerPane, surface, marks, marks, palette);
      return;
    }
    const marks = this.observer.draw(surface, {
      frame,
      drawing,
      palette,
      follow,
      coveredHeight: this.thumbnailSize().height,
      marks: withEmphasis(drawing.observer),
      scene: this.studio.scene,
      picture: this.picture.texture,
    });
    const flatMarks = marks.filter((mark) => !isSolid(mark));
    this.overlay(this.observerPane, surface, marks, flatMarks, palette);
  }

  private arrangePanes({ state: { size, pixel } }: Frame, drawing: Drawing): void {
    this.root.style.setProperty('--aspect', String(size.width / size.height));
    find(this.root, '.picture').style.cssText = drawing.canvasStyle ?? '';
    const ring = find(this.root, '[data-pointer]');
    ring.style.left = `${String((100 * pixel.x) / size.width)}%`;
    ring.style.top = `${String((100 * pixel.y) / size.height)}%`;

    const { element } = this.observerPane;
    element.dataset.shows = drawing.diagram ? 'diagram' : 'scene';
    setText(
      find(element, '.view-title'),
      (drawing.diagram ?? drawing.warp)?.title ?? 'Seen from outside',
    );
  }

  private emphasisFor(drawing: Drawing): <P extends Vec2>(marks?: Marks<P>) => Mark<P>[] {
    const shape = this.store.litShape;
    const all = flatten<Vec2>([
      drawing.camera ?? null,
      drawing.diagram?.marks ?? drawing.observer ?? null,
    ]);
    const isDrawn = shape !== null && all.some((mark) => hasShape(mark, shape));
    return (marks) => (isDrawn ? emphasise(flatten(marks), shape) : flatten(marks));
  }

  private drawCameraView(
    frame: Frame,
    sceneKey: string,
    pixelMarks: Mark<Vec2>[],
    palette: Palette,
    leastWidth: number,
  ): void {
    const { canvas } = this.cameraPane;
    const surface = prepareSurface(canvas);
    const { context, size } = surface;
    const enlarged = Math.min(3, Math.max(1, leastWidth / canvas.width));
    const buffer = {
      width: Math.round(enlarged * canvas.width),
      height: Math.round(enlarged * canvas.height),
    };
    this.picture.update(frame, this.studio.scene, sceneKey, buffer, palette);
    context.drawImage(this.picture.canvas, 0, 0, size.width, size.height);

    const zoom = size.width / frame.state.size.width;
    const marks = mapMarks(pixelMarks, flatMapping({ x: 0, y: 0 }, { x: zoom, y: zoom }));
    const { x, y } = frame.state.pixel;
    const ring = { x: zoom * x - 12, y: zoom * y - 12, width: 24, height: 24 };
    this.overlay(this.cameraPane, surface, marks, marks, palette, [ring]);
  }

  private overlay(
    pane: Pane,
    surface: Surface,
    marks: Mark<Vec2>[],
    unpainted: Mark<Vec2>[],
    palette: Palette,
    reserved: Rect[] = [],
  ): void {
    const isThumbnail = pane.element.clientWidth < THUMBNAIL_WIDTH;
    // At their full size, marks would hide a thumbnail's picture.
    const sized = isThumbnail
      ? unpainted.map((mark) => ({ ...mark, size: sizeOf(mark) / 2 }))
      : unpainted;
    paintMarks(surface.context, sized, palette, this.picture.canvas);
    pane.handles.update(isThumbnail ? [] : marks, surface.size);
    if (!isThumbnail)
      paintLabels(surface, marks, [...reserved, ...this.coveredParts(pane)], palette);
  }

  /** A drawing has margins of its own, so it may reach a little way under the thumbnail. */
  private thumbnailSize(): Size {
    const { clientWidth, clientHeight } = this.cameraPane.element;
    const share = clientWidth < THUMBNAIL_WIDTH ? 0.8 : 0;
    return { width: share * clientWidth, height: share * clientHeight };
  }

  /** Where titles, knobs and the other view lie over this view's canvas. */
  private coveredParts({ element, canvas }: Pane): Rect[] {
    const covers = findAll(this.root, '.view-title, [data-orbit], [data-view]');
    return partsCovered(
      canvas,
      covers.filter((other) => other !== element),
    );
  }
}
