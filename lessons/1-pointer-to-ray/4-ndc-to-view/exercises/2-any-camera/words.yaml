title: A ray for any camera
task: Return the ray through `ndc`, in view space. The camera may be orthographic or off centre. The origin must have z = 0. The direction may have any length.
values:
  undo: The matrix from NDC back to view space
hints:
  - '`transformPoint` multiplies by a matrix and divides by w. Give it the inverse of the projection.'
  - Unproject the pointer with two different values of z. The larger z gives the farther point.
  - The step “Slide back to the ray’s origin” has the formula that takes the nearer point back to z = 0.
mistakes:
  shortcut-everywhere:
    name: This is the shortcut
    why: It is right for a centred perspective camera only. The focal terms are not all there is in the matrix, so undo the whole of it.
    symptom: Picking breaks with an orthographic or off-centre camera.
  always-from-the-eye:
    name: Every ray starts at the eye
    why: That is right with perspective. But an orthographic camera's rays are parallel, so the pointer must move their origin.
    symptom: With an orthographic camera, the same model is picked wherever the pointer is.
  origin-not-moved-back:
    name: The ray starts at your first point
    praise: The line is right.
    why: Your ray would miss anything nearer than that point. Follow it back to z = 0.
    symptom: Distances are too short, and near models cannot be picked.
  reversed:
    name: The ray points backwards
    why: Your direction runs from the farther point to the nearer one.
    symptom: Nothing is ever hit, or only things behind the camera.
  no-divide:
    name: Your two points are the same
    why: 'The direction is zero for every perspective camera, and right for the orthographic ones. That happens without the divide by w: both points are stuck at depth 1.'
    symptom: With perspective, the ray is NaN or has no direction.
  not-inverted:
    name: The projection is not inverted
    why: P takes view space to clip space. You are going the other way.
    symptom: The ray leans the wrong way, and zooming makes it worse.
  origin-flattened:
    name: The origin is pushed straight to z = 0
    why: Setting z to 0 takes the point off the ray. Slide it back along the direction, so that x and y change too.
    symptom: The pick is right at the centre and with an orthographic camera, and too far out elsewhere.
  origin-moved-forwards:
    name: The origin slides the wrong way
    praise: The line is right.
    why: You went on from your first point, to twice its depth. Go back by that much instead.
    symptom: Distances are too short, and near models cannot be picked.
  wrong-step-count:
    name: The origin slides by the wrong amount
    praise: The line is right.
    why: You stop at the wrong place on the ray. You need the number of steps that fit into the depth of your point. If you divide, check which number is the numerator.
    symptom: Distances are wrong, and near models are missed or things behind the camera are picked.
  origin-in-ndc:
    name: The origin is still in NDC
    praise: Your direction is right.
    why: NDC is not a place in view space. Start from a point that you have unprojected.
    symptom: The pick is right at the centre, and off to the side elsewhere.
