every-triangle:
  face:
    means: A triangle, known by its place in the mesh’s list.
    everyday: true
cap:
  cap:
    means: The most hits to return. Sort before you cut.
    everyday: true
