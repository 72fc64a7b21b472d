// Reads the step's id buffer at a pixel, and marks what it found.
import * as kit from '#kit/figure';
import { bytesAt, bytesToId, toBufferPixel, type IdBuffer, type Vec2 } from '#picker';
import { readings } from './readings.ts';
import { nameOfId } from './scenes.ts';
import type { Frame } from './state.ts';

export const POINTER = { tone: 'screen', shape: 'pixel' } as const;
export const WRONG = { tone: 'wrong', shape: 'wrong' } as const;

export const bufferOf = ({ state }: Frame): IdBuffer | undefined => readings.buffers[state.buffer];
export const idText = (id: number): string => `id ${String(id)}: ${nameOfId(id)}`;

/** What the buffer holds at a pixel of the canvas. */
export function readAt(
  frame: Frame,
  pixel: Vec2,
): { id: number; r: number; g: number; b: number } | null {
  const buffer = bufferOf(frame);
  if (!buffer) return null;
  const bytes = bytesAt(buffer, toBufferPixel(pixel, frame.state.size, buffer));
  return { ...bytes, id: bytesToId(bytes) };
}

/** A row of a readout. */
export function bytesRow(frame: Frame): Record<string, string> {
  const read = readAt(frame, frame.state.pixel);
  return { 'Red, green, blue': read ? [read.r, read.g, read.b].join(', ') : kit.NO_VALUE };
}

export function ringed(
  frame: Frame,
  pixel: Vec2,
  style: kit.LabelStyle,
  text = idText,
): kit.Marks<Vec2> {
  const found = readAt(frame, pixel);
  return [kit.ring(pixel, style), found && kit.label(pixel, text(found.id), style)];
}
