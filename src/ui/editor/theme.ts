import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import type { Extension } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { tags } from '@lezer/highlight';

/** All colours are the page's own variables, so the editor follows the theme by itself. */
export const editorTheme: Extension = [
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: tags.keyword, color: 'var(--tone-ndc)' },
      { tag: tags.comment, color: 'var(--tone-muted)' },
      { tag: [tags.number, tags.bool, tags.null, tags.string], color: 'var(--tone-view)' },
      { tag: tags.typeName, color: 'var(--tone-screen)' },
      {
        tag: [tags.function(tags.variableName), tags.function(tags.definition(tags.variableName))],
        color: 'var(--tone-object)',
      },
    ]),
  ),
  EditorView.theme({
    '&': { color: 'var(--tone-ink)' },
    '&.cm-focused': { outline: 'none' },
    '.cm-scroller': { fontFamily: 'inherit', lineHeight: 'inherit', maxHeight: '60vh' },
    '.cm-content': { padding: '0.6rem 0', caretColor: 'var(--tone-ink)', outline: 'none' },
    '.cm-content, .cm-gutter': { minHeight: '9rem' },
    '.cm-gutters': { border: 'none', background: 'none', color: 'var(--tone-muted)' },
    '.cm-panels': {
      borderColor: 'var(--rule)',
      background: 'var(--wash)',
      color: 'var(--sl-color-text)',
      zIndex: 1,
    },
    '.cm-panels-bottom': { position: 'static' },
    '.signature': { minHeight: '1.6rem', padding: '0.2rem 0.6rem', fontSize: '0.72rem' },
    '.cm-tooltip': {
      maxWidth: '85vw',
      border: '1px solid var(--rule)',
      background: 'var(--figure-paper)',
      color: 'var(--tone-ink)',
    },
    '.cm-tooltip-hover': { maxWidth: 'min(26rem, 85vw)' },
    '.cm-tooltip.cm-tooltip-autocomplete > ul': {
      maxWidth: 'min(26rem, 85vw)',
      fontFamily: 'inherit',
    },
    '.cm-tooltip-autocomplete ul li[aria-selected]': {
      background: 'var(--tone-view)',
      color: 'var(--figure-paper)',
    },
    '.cm-completionDetail': { marginLeft: '0.2em', fontStyle: 'normal', fontSize: '0.9em' },
    '.cm-lintRange-error': {
      background: 'color-mix(in srgb, var(--tone-wrong) 9%, transparent)',
      textDecoration: 'underline wavy var(--tone-wrong)',
    },
  }),
];
