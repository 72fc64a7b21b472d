paint:
  heightmap: A grey image in which each pixel is a height.
entries:
  RAW: A file that holds the heights, row by row, and nothing else.
  samples:
    means: The entries of a heightmap.
    everyday: true
vertices:
  spacing:
    means: The distance across one cell of a terrain.
    everyday: true
  height scale: What a sample is multiplied by to give $y$.
cells:
  cells:
    means: The squares between a terrain’s vertices.
    everyday: true
    printed: false
triangles:
  winding: The order of a triangle’s corners. It sets the front.
smooth:
  vertex normal: { means: 'A normal stored at a vertex, for smooth lighting.', printed: false }
texture:
  texture:
    means: An image that colours a surface.
    everyday: true
light:
  diffuse: Lit by how squarely the surface faces the sun.
terraces:
  quantisation: { means: Rounding values to a fixed set of levels., printed: false }
