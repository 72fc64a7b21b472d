import { setText } from '../../figure/live/dom.ts';
import { button, element } from '../forms/elements.ts';
import type { Command } from './keys.ts';

const BUTTONS: readonly (readonly [Command, text: string, name: string])[] = [
  ['code', 'Code', 'Code (C)'],
  ['notes', 'Notes', 'Notes in a second window (N)'],
  ['previous', '‹', 'Back'],
  ['next', '›', 'Forward'],
  ['leave', '✕', 'Stop presenting (Esc)'],
];

/** The strip over a slide: its title, its place in the lesson, and buttons for a lecturer with no keyboard. */
export class PresentBar {
  readonly root: HTMLElement;
  private readonly title = Object.assign(element('h2', ''), { ariaLive: 'polite' });
  private readonly place = element('span', 'note');

  constructor(obey: (command: Command) => void) {
    const buttons = BUTTONS.map(([command, text, name]) => {
      const made = button(text, obey.bind(null, command));
      made.dataset.command = command;
      return Object.assign(made, { className: 'tool', title: name, ariaLabel: name });
    });
    this.root = element('div', 'present-bar', this.title, this.place, ...buttons);
  }

  show(title: string, place: string): void {
    setText(this.title, title);
    setText(this.place, place);
  }
}
