click:
  picking: { means: Finding what is under the pointer., everyday: true }
  hit: { means: The spot that a pick finds., everyday: true }
object:
  vertex: { means: A corner of a model’s triangles., everyday: true }
  space: { means: An origin and three axes to measure from., everyday: true }
  object space:
    { means: 'A model’s own origin and axes, in which its vertices are stored.', printed: false }
world:
  world space: { means: The origin and axes that all the models of a scene share., printed: false }
  world matrix: $M$, from object space to world space.
view:
  view space:
    {
      means: 'Measured from the camera: $x$ is right, $y$ is up, and it looks along $-z$.',
      printed: false,
    }
  view matrix: $V$, from world space to view space.
  depth: { means: 'How far in front of the camera a point is: view space’s $-z$.', everyday: true }
clip:
  projection matrix: $P$, from view space to clip space.
  clip space:
    { means: 'What $P$ gives: four numbers, ready for the divide by $w$.', printed: false }
stretch:
  frustum: 'What the camera sees: a pyramid with its tip cut off.'
  field of view: The angle from the frustum’s top to its bottom.
clipping:
  near plane, far plane: The two ends of the frustum.
  clipped: { means: Cut away for lying outside the frustum., everyday: true }
divide:
  perspective divide: { means: 'Dividing clip space’s $x$, $y$ and $z$ by $w$.', printed: false }
  NDC, normalised device coordinates: 'From $-1$ to $1$ across the picture.'
screen:
  screen space:
    { means: 'Pixels from the canvas’s top left corner, with $y$ pointing down.', printed: false }
depth:
  ray: { means: A line that has a start and no end., everyday: true }
