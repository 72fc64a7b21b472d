// What a presentation and its window of notes tell each other.
import type { Command } from './keys.ts';

export interface Notes {
  /** Which presentation they are from. The window follows whichever moved last. */
  readonly from: string;
  readonly place: string;
  readonly title: string;
  /** The step's own markup, as the site built it. */
  readonly html: string;
  readonly next: string;
}

export type NotesMessage =
  | { readonly notes: Notes | null }
  | { readonly command: Command; readonly to: string }
  | { readonly hello: true };

export function openNotesChannel(hear: (message: NotesMessage) => void): {
  tell(message: NotesMessage): void;
  close(): void;
} {
  const channel = new BroadcastChannel('picklab-notes');
  channel.onmessage = ({ data }: MessageEvent<NotesMessage>): void => {
    hear(data);
  };
  return { tell: channel.postMessage.bind(channel), close: channel.close.bind(channel) };
}
