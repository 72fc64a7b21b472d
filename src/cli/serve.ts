import { parseArgs } from 'node:util';
import { UsageError, type Command } from './command.ts';
import { SITE_FOLDER } from './siteFolder.ts';

export const serveCommand: Command = {
  usage: 'serve [--port N] [--host H]',
  summary: 'Serve the course. Use --host 0.0.0.0 to share it with your network.',

  async run(args: string[]): Promise<number> {
    const { port, host } = parseArgs({
      args,
      options: {
        port: { type: 'string', default: '4321' },
        host: { type: 'string', default: '127.0.0.1' },
      },
    }).values;
    if (!/^\d+$/.test(port) || Number(port) > 65535) {
      throw new UsageError(`--port must be a whole number from 0 to 65535, not "${port}".`);
    }
    // Node reads an empty host as "every network".
    if (host.trim() === '') throw new UsageError('--host needs a name or an address.');

    // Node's HTTP is slow to load, and no other command needs it.
    const { serveSite } = await import('./siteServer.ts');
    const { url } = await serveSite(SITE_FOLDER, Number(port), host);
    console.log(`Picklab is at ${url}`);
    return 0;
  },
};
