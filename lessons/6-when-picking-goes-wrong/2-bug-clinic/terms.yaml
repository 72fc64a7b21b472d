two-clicks:
  scale, shift:
    means: A wrong pick lands at scale × pixel + shift.
    everyday: true
shift:
  viewport: The part of a canvas that one camera draws into.
