import pageHtml from '../../exercise/runtimes/three/page.html?raw';

const POLICY =
  "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data: blob:; form-action 'none'; base-uri 'none'";

/** The frame asks for its scripts, and runs them. */
const BOOT = `onmessage = ({ data, source }) => {
  if (source !== parent || !data.scripts) return;
  onmessage = null;
  for (const text of data.scripts) document.head.append(Object.assign(document.createElement('script'), { text }));
};
parent.postMessage({ kind: 'waiting' }, '*');`;

export function frameHtml(colourScheme: string): string {
  return `<!doctype html><html lang="en" style="color-scheme: ${colourScheme}"><title>Program</title><meta http-equiv="Content-Security-Policy" content="${POLICY}">${pageHtml}<script>${BOOT}</script>`;
}
