// What a file's first bytes say that it is.

const SIGNATURES = {
  png: /^\x89PNG/,
  // oxlint-disable-next-line no-control-regex -- these are bytes
  gzip: /^\x1f\x8b\x08[\0-\x1f]/,
  // oxlint-disable-next-line no-control-regex -- these are bytes
  zip: /^PK(\x03\x04|\x05\x06)/,
  'a JPEG image': /^\xff\xd8\xff(\xe0..JFIF|\xe1..(Exif|http)|[\xdb\xe2\xed\xee]\0)/s,
  'a TIFF image, or a photo from a camera': /^(II[*+]\0|MM\0[*+])/,
  'a GIF image': /^GIF8[79]a/,
  'a WebP image': /^RIFF....WEBP/s,
  'a BMP image': /^BM....\0{4}..\0\0[(l|]\0\0\0/s,
  // oxlint-disable-next-line no-control-regex -- these are bytes
  'an OpenEXR image': /^v\/1\x01/,
  'a PDF': /^%PDF-/,
  'a glTF model': /^glTF/,
  'a 7-Zip or RAR archive': /^(7z\xbc\xaf|Rar!)/,
  'a tar archive': /^.{257}ustar/s,
  'a web page': /^(\xef\xbb\xbf)?\s*<(!doctype|html|\?xml)/i,
  'a Git LFS pointer': /^version https:/,
};

export type FileKind = keyof typeof SIGNATURES;

function startOf(bytes: Uint8Array): string {
  return String.fromCharCode(...bytes.subarray(0, 512));
}

export function kindOf(bytes: Uint8Array): FileKind | undefined {
  const start = startOf(bytes);
  return (Object.keys(SIGNATURES) as FileKind[]).find((kind) => SIGNATURES[kind].test(start));
}

/** Heights from 32 to 126 are printable too, so this alone proves nothing. */
export function isPrintable(bytes: Uint8Array): boolean {
  return /^(\xef\xbb\xbf)?[ -~\t\r\n]+$/.test(startOf(bytes));
}
