// For a lesson's `page.ts`, which runs only in a browser.
export { SharedRenderer } from '../figure/draw/SharedRenderer.ts';
export { OBSERVER_LAYER } from '../figure/draw/Studio.ts';
export { find, findAll, setText } from '../figure/live/dom.ts';
export type { PickDetail } from '../figure/live/events.ts';
export { FigureStore } from '../figure/live/FigureStore.ts';
export { openStepAround } from '../ui/figure/page/controlInput.ts';
export { latestOnly } from '../ui/practice/latestOnly.ts';
export { mountLessonTools } from '../ui/terrain/mountLessonTools.ts';
