import { ensureChromium } from '../../scripts/chromium.ts';
import { SITE_FOLDER } from '../../scripts/sitePages.ts';
import { serveSite } from '../../src/cli/siteServer.ts';

export default async function setup(project) {
  ensureChromium();
  const { url, server } = await serveSite(SITE_FOLDER, 0, '127.0.0.1');
  project.provide('siteUrl', url);
  return () => {
    server.close().closeAllConnections();
  };
}
