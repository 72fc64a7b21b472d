inverse-transpose:
  transpose: A matrix with its rows and columns swapped.
