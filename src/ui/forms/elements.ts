import { inLocalStyle } from '../shell/links.ts';

/** Strings among the children become text, never markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

export function button(text: string, onClick: () => void): HTMLButtonElement {
  const made = element('button', 'button', text);
  made.type = 'button';
  made.addEventListener('click', onClick);
  return made;
}

/** Words between backticks are code. */
export function withCode(text: string): (Node | string)[] {
  return text.split('`').map((part, i) => (i % 2 === 1 ? element('code', '', part) : part));
}

/** A block of code that the keyboard can scroll. */
export function codeBlock(code: string): HTMLPreElement {
  return Object.assign(element('pre', 'plain-code', code), { tabIndex: 0 });
}

/** An empty live region: a screen reader reads out what is put in it. */
export function statusElement(tag: 'div' | 'p' | 'span' = 'div', className = ''): HTMLElement {
  return Object.assign(element(tag, className), { role: 'status' });
}

export function link(text: string, href: string): HTMLAnchorElement {
  return Object.assign(element('a', '', text), { href: inLocalStyle(href) });
}
