title: Clicks pass through the inside
task: '`crossings` lists every triangle on the ray, nearest first. This should return the `t` of the first that is drawn, or null. A triangle that is not double-sided is drawn only from its front.'
space: world
values:
  dot(direction, face.normal): The dot product of the direction and a normal
hints:
  - From inside a box, which side of its triangles do you see?
  - Some back faces are drawn, and some are not. One field says which.
mistakes:
  back-faces-skipped:
    name: Back faces are never hit
    why: The picker skips every triangle that faces away from it. But the inside of a model, or the back of a sheet, is made of just those. If they are drawn, they must be picked. In three.js, the material's `side` decides both.
    symptom: The outside of an open box can be picked, but clicks on its inside go straight through.
  nothing-skipped:
    name: Back faces are always hit
    why: The back of a one-sided triangle is not drawn. Now it blocks the pick, though nobody can see it.
    symptom: From inside a solid model, an invisible wall is picked.
  test-reversed:
    name: Only back faces are hit
    why: Reversing the test swaps one half of the triangles for the other.
    symptom: The far side of every model is picked.
  both-demanded:
    name: A triangle must be in front and double-sided
    why: Either one is enough for it to be drawn.
    symptom: Solid models cannot be picked at all.
  double-sided-backs-only:
    name: A double-sided triangle has lost its front
    why: It is drawn from the back as well as from the front. So either side counts.
    symptom: The inside of an open box can be picked, but not its outside.
