/** Call it during a click or a key press. A frame may be refused, and then stays as it is. */
export async function toggleFullScreen(isWanted = !document.fullscreenElement): Promise<void> {
  if (!document.fullscreenEnabled || isWanted === Boolean(document.fullscreenElement)) return;
  const change = isWanted
    ? document.documentElement.requestFullscreen()
    : document.exitFullscreen();
  await change.catch(() => null);
}
