title: It picks the model behind
task: '`hits` holds one hit for each model on the ray. This should return the `index` of the nearest, and its `gap`: its distance from `eye` in world units. With no hits, it returns null.'
values:
  to: A hit in the world
  gap: Its distance from the eye
hints:
  - In which space is `gap` measured? Is that the same space for every hit?
  - Move the hit to the eye's space, not the eye to the hit's.
mistakes:
  object-distances:
    name: Distances are compared in each model's own units
    why: A model that is scaled up has long units, so every distance in its space is a small number. Distances can be compared only in a space that all the models share.
    symptom: A click on a small model selects the large one behind it.
  spaces-mixed:
    name: The two ends are in different spaces
    why: The eye is in world space now, but the hit is still in object space.
    symptom: The model that is picked has little to do with which is nearest.
  still-inverted:
    name: The hit is moved by the inverse
    why: Moving the hit is right. But it must go from object space to the world, and the inverse goes the other way.
    symptom: The model that is picked has little to do with which is nearest.
  one-scale:
    name: One scale is used for all three axes
    why: That works for a model that is scaled evenly. A stretched one has a different scale in each direction.
    symptom: Stretched models are still picked out of order.
  centre-for-hit:
    name: The distance is to the model's origin
    why: That is in world units, but it is not the hit. A large model's surface may be near while its origin is far.
    symptom: A small model is picked through the edge of a large one.
