title: Drag on a turned platform
task: The furniture now stands in a group that is moved, turned and scaled, and this drag has stopped working. Mend it, so that the grabbed point stays under the pointer again.
hints:
  - A hit and a plane are in world space, but a piece's `position` is in its parent's. Which two lines mix them?
  - Calculate in world space, starting from `getWorldPosition`. Convert only the result, with the parent's `worldToLocal`.
mistakes:
  world-step-in-parent:
    name: A step in the world is made in the parent's space
    why: You add the pointer's movement, which is in world space, to a position that is measured along the parent's axes. Those are turned and scaled, so the step is too.
    symptom: The piece moves off at an angle, and at the wrong speed.
  world-place-in-parent:
    name: A world position is stored as a local one
    why: You have worked out the right place in the world. But `position` is read in the parent's space, so convert the place before you store it.
    symptom: The piece jumps across the platform when the drag starts.
  offset-mixes-spaces:
    name: The offset mixes two spaces
    why: You subtract the hit, which is in world space, from `position`, which is in the parent's. Start from the piece's position in the world.
    symptom: The piece jumps once, and then follows the pointer at a distance.
  own-space:
    name: The point is converted to the piece's own space
    why: An object's `worldToLocal` leads to the space of its children. Its own position is in the space of its parent, so ask the parent.
    symptom: The piece flickers between two places.
