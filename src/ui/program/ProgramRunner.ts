import { sceneFor, scriptAt } from '../../exercise/runtimes/three/files.ts';
import type { Visit } from '../../exercise/runtimes/three/gestures.ts';
import { find, setText } from '../../figure/live/dom.ts';
import type { Editor } from '../editor/Editor.ts';
import { downloadProject } from './downloadProject.ts';
import type { ProgramFiles } from './frameScripts.ts';
import { Stage } from './Stage.ts';

/** Set from just before a program starts until it has. Found at the next visit, it means that the page froze. */
const STARTING_KEY = 'picklab-starting';

function noteStarting(code: string | null): void {
  try {
    if (code === null) sessionStorage.removeItem(STARTING_KEY);
    else sessionStorage.setItem(STARTING_KEY, code);
  } catch {
    // With storage blocked, there is no saved code to freeze the next visit either.
  }
}

const FROZE = ((): string | null => {
  try {
    return sessionStorage.getItem(STARTING_KEY);
  } catch {
    return null;
  }
})();

/** Files that a program may import besides its scene. */
export type MoreFiles = () => Promise<ProgramFiles>;

/** Runs one editor's program on the page's stage, whenever its step is the current one. */
export class ProgramRunner {
  private readonly section: HTMLElement;
  private readonly editor: Editor;
  private readonly moreFiles: MoreFiles | undefined;
  private readonly stage = Stage.in(document);
  private startedCode: string | undefined;

  constructor(section: HTMLElement, editor: Editor, moreFiles?: MoreFiles) {
    this.moreFiles = moreFiles;
    this.section = section;
    this.editor = editor;
    const runIfShown = (): void => {
      if (!section.hasAttribute('data-is-shown')) return;
      if (editor.code === FROZE) this.stage.stop();
      else this.start();
    };
    section.addEventListener('picklab:shown', runIfShown);
    section.addEventListener('picklab:hidden', () => {
      this.stage.stop();
      noteStarting(null);
    });
    runIfShown();

    const status = find(section, '[data-download-status]');
    find(section, '[data-download]').addEventListener('click', () => {
      setText(status, '');
      this.files()
        .then((files) => downloadProject(section.dataset.program ?? '', files))
        .catch(() => {
          setText(status, 'The download did not load. Check your connection, and reload the page.');
        });
    });
  }

  /** With a visit, it plays that case in place of the reader's hand. */
  run(visit?: Visit): void {
    this.section.dispatchEvent(new Event('picklab:open-step', { bubbles: true }));
    this.start(visit);
  }

  /** Says so if the stage runs other code than the editor has. An exercise's verdict says that for itself. */
  showWhetherRun(): void {
    const note = this.section.querySelector<HTMLElement>('[data-not-run]');
    const isBehind = (this.startedCode ?? this.editor.code) !== this.editor.code;
    if (note)
      setText(note, isBehind ? 'The code has changed. Run it to see what it does now.' : '');
  }

  private get folder(): string {
    return this.section.dataset.folder ?? '';
  }

  private async files(isGraded = false): Promise<ProgramFiles> {
    const {
      folder,
      editor: { code },
    } = this;
    return {
      'scene.js': sceneFor(folder),
      ...(await this.moreFiles?.()),
      'main.js': code,
      ...(isGraded && { 'observe.js': scriptAt(`${folder}/observe.js`) }),
    };
  }

  private start(visit?: Visit): void {
    const { editor } = this;
    const { code } = editor;
    this.startedCode = code;
    this.showWhetherRun();
    noteStarting(code);
    void this.stage.run({
      files: this.files(Boolean(visit)),
      visit,
      onRunning: () => {
        noteStarting(null);
      },
      onError: (message, line) => {
        noteStarting(null);
        if (line !== null && editor.code === code) editor.markError(line, message);
      },
    });
  }
}
