import type { FromFrame } from '../messages.ts';

export function tell(message: FromFrame, transfer: Transferable[] = []): void {
  parent.postMessage(message, '*', transfer);
}
