// TypeScript's language service, over one student's file.
import {
  createSystem,
  createVirtualTypeScriptEnvironment,
  type VirtualTypeScriptEnvironment,
} from '@typescript/vfs';
import ts from 'typescript';
import language from 'virtual:declarations/language';
import { HELPER_TYPES, HELPERS } from '../runtimes/plain/helperSource.ts';
import type { Description, Remark, Setting } from './setting.ts';
import { describeSpace } from './spaces.ts';

const OPTIONS: ts.CompilerOptions = {
  target: ts.ScriptTarget.ES2023,
  module: ts.ModuleKind.Preserve,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  moduleDetection: ts.ModuleDetectionKind.Force,
  strict: true,
  noImplicitReturns: true,
  checkJs: true,
  skipLibCheck: true,
  types: [],
  paths: { three: ['/three/src/Three.d.ts'], 'three/addons/*': ['/three/examples/jsm/*'] },
};

/** A matrix is an interface, so that it keeps its name wherever it goes. */
const HELPER_DECLARATIONS = [
  ...Object.entries(HELPER_TYPES).map(([name, type]) =>
    name === 'Mat4' ? 'interface Mat4 extends Array<number> {}' : `interface ${name} ${type}`,
  ),
  ...HELPERS.map(({ name, signature }) => `declare function ${name}${signature};`),
  'declare const console: Record<string, (...values: unknown[]) => void>;',
  'declare function structuredClone<Value>(value: Value): Value;',
].join('\n');

/** Plain JavaScript is welcome, so nothing is said of missing annotations. They are the 7000s, but for a missing `return`. */
const isAboutAnnotations = (code: number): boolean => code >= 7000 && code < 8000 && code !== 7030;
/** Right programs often know more than three.js's types do, so they hear only of misspelt names. */
const MISSPELLINGS = [2304, 2551, 2552, 2724];

export class Checker {
  private readonly setting: Setting;
  private readonly file: string;
  private readonly environment: VirtualTypeScriptEnvironment;

  static async for(setting: Setting): Promise<Checker> {
    if (setting.runtime === 'plain')
      return new Checker(setting, '/main.ts', ['es2023'], { '/helpers.d.ts': HELPER_DECLARATIONS });
    const { filesFor } = await import('./programFiles.ts');
    return new Checker(setting, '/main.js', ['es2023', 'dom'], filesFor(setting.folder));
  }

  private constructor(
    setting: Setting,
    file: string,
    lib: string[],
    files: Record<string, string>,
  ) {
    this.setting = setting;
    this.file = file;
    const all = new Map(Object.entries({ ...language, ...files, [file]: '\n' }));
    const roots = [file, '/helpers.d.ts'].filter((root) => all.has(root));
    this.environment = createVirtualTypeScriptEnvironment(createSystem(all), roots, ts, {
      ...OPTIONS,
      lib: lib.map((name) => `lib.${name}.d.ts`),
    });
  }

  /** None while the code cannot be read, as is usual in the middle of a line. */
  hints(code: string): Remark[] {
    const service = this.serviceOver(code);
    if (service.getSyntacticDiagnostics(this.file).length > 0) return [];
    return service
      .getSemanticDiagnostics(this.file)
      .filter(({ code }) =>
        this.setting.runtime === 'three' ? MISSPELLINGS.includes(code) : !isAboutAnnotations(code),
      )
      .map(({ start = 0, length = 0, messageText }) => ({
        from: start,
        to: start + length,
        text: ts.flattenDiagnosticMessageText(messageText, ' '),
      }));
  }

  describe(code: string, offset: number): Description | null {
    const service = this.serviceOver(code);
    const info = service.getQuickInfoAtPosition(this.file, offset);
    const program = service.getProgram();
    const source = program?.getSourceFile(this.file);
    if (!info || !program || !source) return null;
    const { start: from, length } = info.textSpan;
    const nameIn = (node: ts.Node): ts.Node =>
      node.forEachChild((child) => child.getStart() <= from && from < child.end && nameIn(child)) ||
      node;
    return {
      from,
      to: from + length,
      text: ts.displayPartsToString(info.displayParts).replace(/^\([a-z ]+\) |\nimport .*$/g, ''),
      space: describeSpace(nameIn(source), program.getTypeChecker(), this.setting),
    };
  }

  private serviceOver(code: string): ts.LanguageService {
    // An empty file would count as a deleted one.
    const text = `${code}\n`;
    if (this.environment.getSourceFile(this.file)?.text !== text)
      this.environment.updateFile(this.file, text);
    return this.environment.languageService;
  }
}
