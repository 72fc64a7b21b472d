shadow:
  grid walk: { means: 'Visiting the cells under a ray, nearest first.', printed: false }
blocks:
  min/max levels: Lowest and highest ground, in ever larger blocks.
height:
  bilinear interpolation:
    { means: 'Blending the four corners of a square, across and then down.', printed: false }
unit:
  units:
    means: The pieces of a strategy game.
    everyday: true
