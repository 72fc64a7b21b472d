arrows:
  point: { means: 'A place, given by its coordinates.', everyday: true }
  vector: { means: 'A move: how far to go along each axis.', everyday: true, printed: false }
length:
  direction: { means: 'A vector that says which way, and has no place.', everyday: true }
  normalising: Dividing a vector by its length, to make that 1.
  unit vector: { means: A vector of length 1., printed: false }
dot:
  dot product: Both lengths times the cosine of the angle between.
projection:
  normal: A vector at right angles to a surface.
cross:
  cross product: A vector at right angles to two others.
