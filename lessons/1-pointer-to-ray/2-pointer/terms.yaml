buffer:
  pixel ratio: Buffer pixels to one CSS pixel, along each side.
lock:
  absolute, relative:
    means: Where the pointer is; how far it moved.
    everyday: true
  clamp: Cut a number back to the nearer end of its range.
