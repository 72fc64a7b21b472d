/** Leaves what reads the same alone, so that it keeps its focus and is not read aloud again. */
export function replaceIfChanged(holder: Element, children: readonly Node[]): void {
  if (holder.textContent !== children.map(({ textContent }) => textContent).join(''))
    holder.replaceChildren(...children);
}
