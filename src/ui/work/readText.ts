/** The decoder is large, so it loads only once a file is opened. */
export async function readText(file: Blob): Promise<string> {
  const { decodeText } = await import('../../files/text.ts');
  return decodeText(new Uint8Array(await file.arrayBuffer())).text;
}
