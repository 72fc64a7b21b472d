import { writeZip } from '../../files/zip.ts';
import { download } from '../work/download.ts';
import type { ProgramFiles } from './frameScripts.ts';

export async function downloadProject(name: string, files: ProgramFiles): Promise<void> {
  const { projectFiles } = await import('./project.ts');
  download(`${name}.zip`, await writeZip(projectFiles(name, files)), 'application/zip');
}
