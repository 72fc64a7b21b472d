title: Keep what is drawn
task: Return the `id` of each hit that the camera would draw if nothing stood in front of it, in the order given. Check its object's visibility and layers, the camera's range of depth, and the clipping `planes`. Each `layers` is a mask. `camera.forward` has length 1, and all points are in world space.
space: world
values:
  depth: A hit’s depth in front of the eye
  dot(normal, point) + constant: How far a hit is on the kept side of a plane
hints:
  - Write one small test for each of the four rules. A hit must pass them all.
  - Follow `parent` until it is `null`. A child inherits `visible`, but not layers.
  - 'Put brackets round `a & b` before you compare it: `!==` binds more tightly than `&`.'
  - Depth is measured from `camera.eye`, along `camera.forward`.
mistakes:
  own-flag-only:
    name: Parents are not checked
    why: Hiding a group hides all that is in it, but leaves each child's own `visible` true.
    symptom: The parts of a hidden group can still be picked.
  one-parent-only:
    name: Only the first parent is checked
    why: A parent may have a parent of its own. Any hidden one, however far up, hides the object.
    symptom: A loaded model, whose meshes lie deep in groups, is picked while it is hidden.
  visible-unchecked:
    name: Hidden objects are kept
    why: A hit is drawn only if its object's `visible` is true, and so is that of each parent.
    symptom: An object is still picked after it is hidden.
  layers-unchecked:
    name: No hit is dropped for its layers
    why: If you do test them, check your brackets. `a & b === 0` compares first, and then is always 0.
    symptom: Things on a layer that the camera skips are picked.
  masks-must-match:
    name: You ask for more than one shared layer
    why: A mask can hold several layers. The object and the camera need only one in common.
    symptom: An object stops being picked when it, or the camera, joins a second layer.
  only-layer-zero:
    name: Only layer 0 counts
    why: 'Your test sees only the lowest bit. Shared bits can make any number but 0. Check your brackets too: a comparison is done before `&`.'
    symptom: Nothing on a higher layer can be picked.
  layers-inherited:
    name: The parents' layers are checked
    why: A hidden parent hides its children, but a parent's layers do not affect them, so only the object's own mask counts.
    symptom: A mesh that is drawn cannot be picked, because its group is on another layer.
  distance-for-depth:
    name: Distance is used for depth
    why: The camera's `near` and `far` are planes. A hit's `distance` runs along the slanted ray, and is longer than its depth.
    symptom: Far things can be picked in the middle of the picture, but not near its corners.
  depth-not-from-eye:
    name: Depth is not measured from the camera
    why: The camera may stand anywhere and face any way. Start at its eye, and measure along its forward direction.
    symptom: Picking works until the camera moves or turns.
  range-unchecked:
    name: A limit of depth is not checked
    why: The camera draws nothing before its near plane, and nothing beyond its far plane.
    symptom: Something that is too near or too far to be drawn is picked.
  wrong-side:
    name: The wrong side of a plane is cut
    why: A plane's normal points to the side that is kept, and its constant is added. Check both signs.
    symptom: In a section view, the removed part is picked and the rest is not.
  planes-unchecked:
    name: No hit is dropped by a plane
    why: Try every plane on the point. A `return` inside `forEach` leaves only that one call.
    symptom: In a section view, the removed part is still picked.
  all-planes-must-cut:
    name: A hit is dropped only if every plane cuts it
    why: One plane is enough to cut a point away. With no planes, nothing is cut.
    symptom: With two clipping planes, most of what they remove can still be picked.
