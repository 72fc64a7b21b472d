import type { Extension } from '@codemirror/state';
import { keeping } from '../../course/Profile.ts';
import type { Setting } from '../../exercise/typing/setting.ts';
import { find } from '../../figure/live/dom.ts';
import { Editor } from '../editor/Editor.ts';
import { typeHelp } from '../editor/typeHelp.ts';
import { onStoredElsewhere, profile } from '../work/work.ts';
import { showVersions } from './showVersions.ts';

export interface SavedEditorOptions {
  /** Completions. */
  readonly assistance: Extension;
  onRun(): void;
  /** The code or its saved versions have changed, here or in another tab. */
  onChange(): void;
  /** A button has put other code in the editor. */
  onReplace?(): void;
}

function settingOf({ dataset: { signature, folder = '' } }: HTMLElement): Setting {
  return signature ? (JSON.parse(signature) as Setting) : { runtime: 'three', folder };
}

/** An editor whose code is saved as it is typed, with its buttons and its other versions. */
export class SavedEditor {
  readonly editor: Editor;
  private readonly section: HTMLElement;
  private readonly id: string;
  private readonly options: SavedEditorOptions;
  private readonly starter: string;
  /** The stored draft as this tab last knew it. */
  private knownDraft: string | null;

  constructor(section: HTMLElement, id: string, options: SavedEditorOptions) {
    this.section = section;
    this.id = id;
    this.options = options;
    this.knownDraft = profile.exercise(id).draft?.code ?? null;

    const holder = this.part('editor');
    this.starter = find(holder, 'pre').textContent;
    this.editor = new Editor(holder, this.knownDraft ?? this.starter, {
      label: `Your code for “${section.dataset.title ?? ''}”`,
      symbolRow: this.part('symbols'),
      assistance: [options.assistance, typeHelp(settingOf(section))],
      onEdit: (code) => {
        profile.saveDraft(id, code, this.knownDraft);
        this.knownDraft = code;
        options.onChange();
      },
      onRun: () => {
        options.onRun();
      },
    });

    this.part('run').addEventListener('click', () => {
      options.onRun();
    });
    this.part('restart').addEventListener('click', () => {
      this.replace(this.starter);
    });
    this.part('undo').addEventListener('click', () => {
      this.editor.undo();
    });
    onStoredElsewhere(profile.keyOf('exercise', id), () => {
      this.adoptStoredDraft();
    });
  }

  /** `hasLapsed` says that the saved pass no longer holds. */
  show(hasLapsed = false): void {
    this.part('undo').ariaDisabled = String(!this.editor.canUndo);
    showVersions(this.part('versions'), profile.exercise(this.id), hasLapsed, (code) => {
      this.replace(code);
      this.editor.focus();
    });
  }

  private part(name: string): HTMLElement {
    return find(this.section, `[data-${name}]`);
  }

  /** Undo brings the old code back, but only until a reload. So it is also kept. */
  private replace(code: string): void {
    if (this.editor.code !== this.starter) {
      profile.changeExercise(this.id, ({ draft, kept }) => ({
        kept: keeping(kept, draft, 'replaced'),
      }));
    }
    this.editor.replace(code);
    this.options.onReplace?.();
  }

  private adoptStoredDraft(): void {
    const draft = profile.exercise(this.id).draft?.code ?? null;
    if (draft !== this.knownDraft) {
      this.knownDraft = draft;
      this.editor.replace(draft ?? this.starter, { isEdit: false });
    }
    this.options.onChange();
  }
}
