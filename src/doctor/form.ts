// The doctor's form, as text. A pasted report fills the same boxes, so there is one way in.

export interface Field {
  readonly label: string;
  /** How many numbers it holds. */
  readonly count: number;
  /** What an empty box means. With none, the box says nothing. */
  readonly usual?: string;
  /** The words for each value, if it is chosen and not typed. */
  readonly choices?: Readonly<Record<string, string>>;
}

export const FIELDS = {
  client: { label: 'Pointer: clientX, clientY', count: 2 },
  corner: { label: 'Rectangle: left, top', count: 2, usual: '0, 0' },
  size: { label: 'Picture: CSS width, height', count: 2 },
  pixelRatio: { label: 'Pixel ratio', count: 1, usual: '1' },
  buffer: { label: 'canvas.width, canvas.height', count: 2 },
  inset: { label: 'Border + padding: left, top', count: 2, usual: '0, 0' },
  scale: { label: 'CSS scale: x, y', count: 2, usual: '1, 1' },
  scroll: { label: 'Page scroll: x, y', count: 2, usual: '0, 0' },
  window: { label: 'Window: width, height', count: 2 },
  viewport: { label: 'Viewport from the top left: x, y, width, height', count: 4 },
  locked: { label: 'Pointer locked: 1 or 0', count: 1, usual: '0' },

  eye: { label: 'Position', count: 3 },
  target: { label: 'Looks at', count: 3, usual: '0, 0, 0' },
  parent: {
    label: 'Has it a parent, other than the scene?',
    count: 1,
    choices: { 0: 'No', 1: 'Yes' },
  },
  fov: { label: 'Vertical field of view, in degrees', count: 1 },
  orthographicHeight: { label: 'Or, if orthographic: top − bottom', count: 1 },
  depths: { label: 'Near, far', count: 2, usual: '0.1, 2000' },
  projection: { label: 'projectionMatrix, in place of the lens', count: 16 },
  projectionInverse: { label: 'projectionMatrixInverse', count: 16 },
  rebuiltProjection: { label: 'projectionMatrix, if it were updated now', count: 16 },
  cameraMatrix: { label: 'matrixWorld, in place of the position', count: 16 },
  localEye: { label: 'Position within its parent', count: 3 },
  localCameraMatrix: { label: 'matrix, within its parent', count: 16 },
  staleCameraMatrix: { label: 'matrixWorld before its update', count: 16 },

  ndc: { label: 'NDC: x, y', count: 2 },
  origin: { label: "World ray's origin", count: 3 },
  direction: { label: "World ray's direction", count: 3 },
  point: { label: 'Hit point, in the world', count: 3 },
  distance: { label: 'Hit distance', count: 1 },
  objectMatrix: { label: "The hit model's matrixWorld", count: 16 },
} as const satisfies Record<string, Field>;

export type FieldName = keyof typeof FIELDS;
export type Form = Readonly<Partial<Record<FieldName, string>>>;

export const FIELD_NAMES = Object.keys(FIELDS) as FieldName[];

export const isFilled = (form: Form, name: FieldName): boolean => Boolean(form[name]?.trim());

export class FormError extends Error {
  readonly field: FieldName;

  constructor(field: FieldName, problem: string) {
    super(`${FIELDS[field].label.replace(/[^?]$/, '$&.')} ${problem}`);
    this.field = field;
  }
}
