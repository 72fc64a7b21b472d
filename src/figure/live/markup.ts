// A figure's own HTML. The build writes it into pages, so that nothing shifts as they load.
const PATHS = {
  previous: 'M15 5l-7 7 7 7',
  next: 'M9 5l7 7-7 7',
  reset: 'M4.5 13a7.6 7.6 0 1 0 2-6.3L4 9m0-5v5h5',
  swap: 'M8 4L4 8l4 4M4 8h14m-2 4l4 4-4 4m4-4H6',
  ray: 'M3 19L15.5 8.5M21 6.5a3 3 0 1 1-6 0 3 3 0 0 1 6 0M3 19l2-7M3 19l7-.5',
  share: 'M12 15V4M8 7.5L12 3.5l4 4M8 11H5v9h14v-9h-3',
  present: 'M3 4h18M5 4v11h14V4M12 15v2.5m0 0l-4 3m4-3l4 3',
  print: 'M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z',
  orbit: 'M17 15.8c3-.8 5-2.2 5-3.8 0-2.5-4.5-4.5-10-4.5S2 9.5 2 12s4.5 4.5 10 4.5m-2.5-3l3 3-3 3',
};

export type IconName = keyof typeof PATHS;

export function iconMarkup(name: IconName): string {
  return `<svg class="glyph" viewBox="0 0 24 24" aria-hidden="true"><path d="${PATHS[name]}"></path></svg>`;
}

export function viewsMarkup(description: string): string {
  const label = description.replaceAll('&', '&amp;').replaceAll('"', '&quot;');
  return `<div class="view" data-view="camera">
    <div class="picture">
      <canvas role="img" aria-label="The scene as the camera sees it"></canvas>
      <button type="button" class="pointer" aria-label="Pointer: drag, or use the arrow keys" data-pointer></button>
    </div>
    <span class="view-title">What the camera sees</span>
  </div>
  <div class="view" data-view="observer">
    <canvas role="img" aria-label="${label}"></canvas>
    <span class="view-title">Seen from outside</span>
    <button type="button" class="tool" title="Drag to orbit" aria-label="Orbit: drag, or use the arrow keys" data-orbit>${iconMarkup('orbit')}</button>
  </div>
  <p class="notice" role="status"><noscript>The scene is missing because JavaScript is off.</noscript></p>`;
}
