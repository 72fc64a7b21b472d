title: World ray to object ray
task: Return the same ray in the model's object space. `worldFromObject` is its world matrix M. Each t must name the same point on both rays. The figure marks where your ray is at the hit's t.
values:
  undo: The matrix from the world to the object
  transformPoint(undo, origin): The origin in object space
hints:
  - M goes from object space to world space, and you are going the other way.
  - Move the origin as a point and the direction as a direction. Then ask what normalising would do to t.
mistakes:
  renormalised:
    name: The direction is normalised again
    praise: You have the right line.
    why: Along your ray, t now counts the model's own units, so it cannot be compared with a world distance.
    symptom: A large, far model is picked through a small, near one.
  not-inverted:
    name: The world matrix is not inverted
    why: M takes the model out to the world. The ray is already in the world, so it must travel the other way.
    symptom: Moving a model moves its pickable area the opposite way.
  direction-as-point:
    name: The direction is moved as a point
    why: With w = 1, the translation is added to the direction, which should only turn and stretch.
    symptom: Only models at the world's origin can be picked.
  origin-only:
    name: Only the origin is moved
    why: The model may be turned and stretched as well as moved, and both of those change directions too.
    symptom: Picking works until a model is turned or scaled.
  origin-as-direction:
    name: The origin is moved as a direction
    why: The origin is a point, so it needs w = 1. With w = 0, the model's position is never undone.
    symptom: A model can be picked only while it stands at the world's origin.
  direction-as-normal:
    name: The direction is moved as a normal
    why: The inverse transpose is only for normals. A ray's direction joins two points, and moves with the same matrix as they do.
    symptom: Picking works until a model is turned.
  transposed:
    name: The matrix is transposed
    why: A transpose undoes a turn, but neither a move nor a stretch. A model may have all three.
    symptom: Picking goes wrong once a model is moved or scaled.
  half-inverted:
    name: Only half of the ray uses the inverse
    praise: Half of your ray is right.
    why: The origin and the direction both travel from the world into the model, so both need the same matrix.
    symptom: Picking goes wrong once a model is turned or scaled.
  direction-only:
    name: Only the direction is moved
    why: Your origin is still in world space, but both parts of the ray must be in the same space as the vertices.
    symptom: A model can be picked only while it has not been moved, turned or scaled.
