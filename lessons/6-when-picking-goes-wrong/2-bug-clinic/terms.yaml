two-clicks:
  scale, shift:
    means: A wrong pick lands at scale × pixel + shift.
    everyday: true
still:
  still point: { means: The pixel at which a broken picker is right., printed: false }
shift:
  viewport: The part of a canvas that one camera draws into.
