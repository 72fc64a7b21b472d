// Answers one request for a built site. `send` does the ranges, the validators and the content types.
import { STATUS_CODES, type IncomingMessage, type ServerResponse } from 'node:http';
import type { Stats } from 'node:fs';
import send from 'send';

export interface Site {
  readonly folder: string;
  /** Starts and ends with a slash. */
  readonly base: string;
  readonly notFoundPage: Buffer;
}

interface Refusal {
  readonly status: number;
  readonly headers?: Readonly<Record<string, string>>;
}

/** An address that is malformed, or leads out of the folder, has no page either. */
const NO_SUCH_PAGE = [400, 403, 404];

export function answerRequest(
  { folder, base, notFoundPage }: Site,
  request: IncomingMessage,
  response: ServerResponse,
): void {
  const refuse = ({ status, headers }: Refusal): void => {
    // Once a file has begun, only a broken connection can tell the browser that it is not whole.
    if (response.headersSent) return void response.destroy();
    // These would describe the file that could not be sent.
    for (const name of response.getHeaderNames()) response.removeHeader(name);
    if (NO_SUCH_PAGE.includes(status))
      response.writeHead(404, { 'content-type': 'text/html; charset=utf-8' }).end(notFoundPage);
    else
      response
        .writeHead(status, { ...headers, 'content-type': 'text/plain; charset=utf-8' })
        .end(STATUS_CODES[status]);
  };
  const [, path = '', query = ''] = /^([^?]*)(.*)$/s.exec(request.url ?? '/') ?? [];
  const redirect = (to: string): void => {
    response.writeHead(302, { location: to + query }).end();
  };

  if (request.method !== 'GET' && request.method !== 'HEAD') {
    refuse({ status: 405, headers: { allow: 'GET, HEAD' } });
  } else if (path.startsWith(base)) {
    // An asset's name changes with its content. For a page, a browser must ask each time,
    // or a rebuild would leave pages whose scripts are not found.
    const isAsset = path.startsWith(`${base}_astro/`);
    response.setHeader('cache-control', isAsset ? 'max-age=86400, immutable' : 'no-cache');
    // A sandboxed frame has no origin of its own, and needs this to load an embedded figure's scripts and fonts.
    if (isAsset) response.setHeader('access-control-allow-origin', '*');
    send(request, path.slice(base.length - 1), { root: folder, extensions: ['html'] })
      .on('error', refuse)
      // The pages' relative links need the last slash.
      .on('directory', () => {
        redirect(`./${path.slice(path.lastIndexOf('/') + 1)}/`);
      })
      // HTTP gives the whole file for a suffix that is longer than it, where `send` would refuse.
      .on('file', (_: string, { size }: Stats) => {
        const suffix = /^bytes=-(\d+)$/.exec(request.headers.range ?? '')?.[1];
        if (Number(suffix) > size) delete request.headers.range;
      })
      .pipe(response);
  } else if (path === '/' || `${path}/` === base) {
    redirect(base);
  } else {
    refuse({ status: 404 });
  }
}
