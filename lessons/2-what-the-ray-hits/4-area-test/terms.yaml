sum:
  area test: Tests a point by the three pieces that it cuts.
fragile:
  tolerance: How far two numbers may differ and count as equal.
signed:
  signed area: An area that is negative once its piece turns over.
sealed:
  watertight: Lets no ray slip through an edge that triangles share.
