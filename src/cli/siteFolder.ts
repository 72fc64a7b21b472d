import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The built site, which stands beside the built command. */
export const SITE_FOLDER = join(dirname(fileURLToPath(import.meta.url)), '../site');
