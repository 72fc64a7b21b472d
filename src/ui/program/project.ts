// A program as a Vite project, for the reader to take away. Its files are the very ones that ran here.
import { transform } from 'sucrase';
import supplied from 'virtual:programs/project';
import pageHtml from '../../exercise/runtimes/three/page.html?raw';
import { modelsFor } from '../../exercise/runtimes/three/supplies.ts';
import type { NamedBytes } from '../../files/zip.ts';
import type { ProgramFiles } from './frameScripts.ts';

function isJavaScript(code: string): boolean {
  const compiled = (transforms: 'typescript'[]): string | null => {
    try {
      return transform(code, { transforms, disableESTransforms: true, keepUnusedImports: true })
        .code;
    } catch {
      return null;
    }
  };
  // Code that is broken in both languages keeps its name.
  const stripped = compiled(['typescript']);
  return stripped === null || stripped === compiled([]);
}

const asJson = (value: object): string => `${JSON.stringify(value, null, 2)}\n`;

export function projectFiles(
  name: string,
  { 'main.js': main = '', ...given }: ProgramFiles,
): NamedBytes[] {
  const sources = [main, ...Object.values(given)];
  const imports = (library: string): boolean =>
    sources.some((code) => new RegExp(`['"]${library}['"]`).test(code));
  const mainName = isJavaScript(main) ? 'main.js' : 'main.ts';
  const { vite, three, 'three-mesh-bvh': bvh } = supplied.versions;

  const texts: Record<string, string> = {
    ...given,
    [mainName]: main,
    'index.html': `<!doctype html>
<html lang="en">
<meta charset="utf-8" />
<meta name="viewport" content="width=device-width" />
<link rel="icon" href="data:," />
<title>${name}</title>
${pageHtml}<script type="module" src="./scene.js"></script>
<script type="module" src="./${mainName}"></script>
</html>
`,
    'package.json': asJson({
      name,
      private: true,
      type: 'module',
      scripts: { dev: 'vite', build: 'vite build' },
      dependencies: {
        three,
        ...(imports('three-mesh-bvh') && { 'three-mesh-bvh': bvh }),
        // No registry has it, so the project brings its own copy.
        ...(imports('picklab') && { picklab: 'file:./picklab' }),
      },
      devDependencies: { vite },
    }),
    'README.md': `Run \`npm install\`, then \`npm run dev\`, and open the address that it prints. Your code is in ${mainName}.\n`,
    ...(imports('picklab') && {
      'picklab/index.js': supplied.picklab,
      'picklab/package.json': asJson({
        name: 'picklab',
        version: '0.0.0',
        license: 'MIT',
        type: 'module',
        exports: './index.js',
      }),
    }),
  };
  return [
    ...Object.entries(texts).map(([file, text]) => ({
      name: file,
      bytes: new TextEncoder().encode(text),
    })),
    ...Object.entries(modelsFor(sources)).map(([file, base64]) => ({
      name: `public/${file}`,
      bytes: Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)),
    })),
  ];
}
