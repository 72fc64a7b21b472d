// Just enough of `fetch` for three.js's loaders to read the program's own model files.

const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
const decoded = new Map<string, Uint8Array>();

/** The engine has no `atob`. */
function bytesOf(base64: string): Uint8Array {
  const known = decoded.get(base64);
  if (known) return known;
  const digits = Array.from(base64.replace(/=+$/, ''), (digit) => DIGITS.indexOf(digit));
  const bytes = new Uint8Array(Math.floor((digits.length * 3) / 4));
  for (let i = 0; i < bytes.length; i++) {
    const [first, shift] = [Math.floor((4 * i) / 3), 2 * (i % 3)];
    bytes[i] = ((digits[first] ?? 0) << (shift + 2)) | ((digits[first + 1] ?? 0) >> (4 - shift));
  }
  decoded.set(base64, bytes);
  return bytes;
}

class Address {
  readonly href: string;

  constructor(href: unknown) {
    this.href = String(href);
  }

  toString(): string {
    return this.href;
  }
}

export function networkGlobals(models: Readonly<Record<string, string>>): object {
  return {
    URL: Address,
    Request: Address,
    Headers: Object,
    AbortSignal: {},
    fetch(address: unknown) {
      const base64 = models[String(address).replace(/^.*\//, '')];
      if (base64 === undefined)
        return Promise.reject(
          new TypeError(`There is no network here, so ${String(address)} cannot be fetched`),
        );
      const arrayBuffer = (): Promise<ArrayBuffer> =>
        Promise.resolve(bytesOf(base64).slice().buffer);
      return Promise.resolve({ ok: true, status: 200, arrayBuffer });
    },
    // Our model files hold only ASCII text.
    TextDecoder: class {
      decode(bytes: Uint8Array | ArrayBuffer): string {
        return String.fromCharCode(...(ArrayBuffer.isView(bytes) ? bytes : new Uint8Array(bytes)));
      }
    },
  };
}
