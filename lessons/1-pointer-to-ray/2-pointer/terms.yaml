subtract:
  client coordinates:
    {
      means: 'Positions measured from the top left corner of the browser’s window.',
      printed: false,
    }
inset:
  inset: { means: A canvas’s border and padding together., everyday: true, printed: false }
buffer:
  CSS pixels: { means: 'The units of page layout, in which events are measured.', printed: false }
  drawing buffer: { means: The grid of pixels that a canvas draws into., printed: false }
  pixel ratio: Buffer pixels to one CSS pixel, along each side.
events:
  pointer events: { means: 'Events that treat a mouse, a pen and a finger alike.', printed: false }
lock:
  absolute, relative:
    means: Where the pointer is; how far it moved.
    everyday: true
  pointer lock:
    { means: 'Hides the cursor, and reports only how far the hand moves.', printed: false }
clamp:
  clamp: Cut a number back to the nearer end of its range.
