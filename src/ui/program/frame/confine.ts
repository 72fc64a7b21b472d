// The frame's sandbox and its policy keep a program from storage, the page and the network. These do the rest.

const LONGEST_LOOP_MS = 2000;

/** The program's own model files are the only ones that it can fetch. */
export function confineFetch(models: Readonly<Record<string, string>>): void {
  window.fetch = (request) => {
    const address = request instanceof Request ? request.url : String(request);
    const base64 = models[address.replace(/^.*\//, '')];
    if (base64 === undefined)
      return Promise.reject(
        new TypeError(`There is no network here, so ${address} cannot be fetched`),
      );
    return Promise.resolve(
      new Response(Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))),
    );
  };
  // No policy covers these.
  for (const name of ['RTCPeerConnection', 'webkitRTCPeerConnection'])
    Reflect.deleteProperty(window, name);
}

/** Each turn of each loop calls this. Some browsers run the frame on the page's thread, which it would freeze. */
export function loopGuard(): () => void {
  let startTime: number | null = null;
  let turns = 0;
  let isOverdue = false;
  return () => {
    if (startTime === null) {
      startTime = performance.now();
      setTimeout(() => {
        [startTime, isOverdue] = [null, false];
      });
    }
    isOverdue ||= ++turns % 64 === 0 && performance.now() - startTime > LONGEST_LOOP_MS;
    if (isOverdue) throw new RangeError('It was stopped. Look for a loop that never ends');
  };
}
