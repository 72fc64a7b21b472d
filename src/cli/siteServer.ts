import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import { isIPv6, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import { answerRequest } from './answerRequest.ts';

export interface RunningSite {
  readonly url: string;
  readonly server: Server;
}

/** Serves a built site under the base path that it was built for. Port 0 takes any free port. */
export async function serveSite(folder: string, port: number, host: string): Promise<RunningSite> {
  const siteFile = join(folder, 'site.json');
  if (!existsSync(siteFile)) throw new Error(`No built site in ${folder}. Run "npm run build".`);
  const { base } = JSON.parse(readFileSync(siteFile, 'utf8')) as { base: string };
  const site = { folder, base, notFoundPage: readFileSync(join(folder, '404.html')) };

  const server = createServer((request, response) => {
    const answer = (): void => {
      answerRequest(site, request, response);
    };
    // A response that is queued behind another never hears of a hang-up, and would keep its file open.
    if (response.socket) answer();
    else response.once('socket', () => setImmediate(answer));
  });

  try {
    await once(server.listen(port, host), 'listening');
  } catch (cause) {
    const { code, message } = cause as NodeJS.ErrnoException;
    const reason = code === 'EADDRINUSE' ? 'it is in use. Choose another with --port' : message;
    throw new Error(`Cannot listen on ${host} port ${String(port)}: ${reason}.`, { cause });
  }
  // Failing to accept one connection must not end the others.
  server.on('error', ({ message }) => {
    console.error(`A connection failed: ${message}.`);
  });
  const address = server.address() as AddressInfo;
  const hostInUrl = isIPv6(host) ? `[${host}]` : host;
  return { url: `http://${hostInUrl}:${String(address.port)}${base}`, server };
}
