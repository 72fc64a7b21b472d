sum:
  area test: Tests a point by the three pieces that it cuts.
fragile:
  rounding error:
    { means: What a result loses because only about sixteen digits are kept., printed: false }
  tolerance: How far two numbers may differ and count as equal.
signed:
  signed area: An area that is negative once its piece turns over.
leaks:
  leak: { means: To slip between two triangles that share an edge., everyday: true, printed: false }
sealed:
  watertight: Lets no ray slip through an edge that triangles share.
