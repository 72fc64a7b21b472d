levels:
  min/max levels: Lowest and highest ground, in ever larger blocks.
unit:
  units:
    means: The pieces of a strategy game.
    everyday: true
