bounds:
  bounds:
    means: A simple shape around a model, tested first.
    everyday: true
slab:
  slab: The space between two opposite walls of a box.
