build:
  bounding volume hierarchy, BVH: A tree of boxes inside boxes.
  node:
    means: One box of a tree.
    everyday: true
  root:
    means: A tree’s top node. Also a $t$ where a line meets a sphere.
    everyday: true
  children:
    means: The two nodes that a node is cut into.
    everyday: true
  leaf:
    means: A node with no children. Only leaves keep triangles.
    everyday: true
  median split: { means: Cutting a sorted list of triangles in the middle., printed: false }
walk:
  traversal: { means: A walk through the nodes of a tree., everyday: true, printed: false }
  entry:
    means: The $t$ at which a ray enters a box.
    everyday: true
cost:
  surface area heuristic: Prices a cut by each box’s area × triangles.
refit:
  refitting: Measuring a tree’s boxes again, and keeping its cuts.
