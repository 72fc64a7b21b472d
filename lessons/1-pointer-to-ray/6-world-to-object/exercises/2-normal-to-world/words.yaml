title: A normal, back to the world
task: Return the normal in world space, with length 1. Like `objectNormal`, it points out of the model. The figure draws it on a stretched ball.
values:
  invert(worldFromObject): The inverse of the world matrix
  transformDirection(matrix, objectNormal): The normal in the world, not yet of length 1
hints:
  - A normal is a direction, but M would tilt it when the model is stretched.
  - The step “Use the inverse transpose” names the matrix, and you can make it with two helpers.
mistakes:
  plain-matrix:
    name: The normal is moved with M
    why: M turns the normal correctly, but a stretch tilts it towards the long axis, when it should tilt away.
    symptom: Normals are right until a model is stretched unevenly.
  inverse-only:
    name: The inverse is not transposed
    why: The inverse deals with the stretch, but it also turns the normal the wrong way.
    symptom: Normals turn against their model.
  transpose-only:
    name: The transpose is not inverted
    why: By itself the transpose keeps the stretch, and turns the normal the wrong way.
    symptom: Normals turn against their model, and lean when it is stretched.
  not-normalised:
    name: The normal does not have length 1
    praise: It points the right way.
    why: The model's scale has changed your normal's length.
    symptom: Lighting and offsets change with the size of the model.
  normal-as-point:
    name: The normal is moved as a point
    why: A normal is a direction, so it has w = 0. With w = 1 the model's position affects the result, and the divide by w can even reverse it.
    symptom: Normals go wrong as a model moves away from the world's origin.
  inward-when-mirrored:
    name: On a mirrored model, the normal points inwards
    why: A negative scale mirrors a model, and a mirror reverses a cross product. The inverse transpose keeps the normal on the outside.
    symptom: Mirrored models are lit from the wrong side.
