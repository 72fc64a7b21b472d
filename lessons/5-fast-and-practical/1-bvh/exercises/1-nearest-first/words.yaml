title: Walk the tree
task: "Walk the tree, nearer child first. Return `t`, which is the t of the nearest hit, or `null` if there is none. Also return `opened`: the `id` of each leaf whose triangles you tested, in that order. If two entries tie, keep the children's order. `test(ray, a, b, c)` is a triangle test, and `entryOf` is written for you."
space: object
values:
  entry: The t at which the ray enters a box
  hit.t: The t of a hit
hints:
  - Keep the best t in a variable. Write a function inside yours that visits one node, and calls itself for the children.
  - Put both reasons to skip at the top of that function. Then the farther child is judged after the nearer one is finished.
  - 'An entry of 0 is no miss: the origin is inside that box. Compare with `=== null`.'
mistakes:
  children-unordered:
    name: The children are visited in the order of the list
    praise: The hit is right.
    why: Your walk costs more than it should. Compare the two entries first. If you sort, the comparing function must return a number.
    symptom: Picking is fast from one side of a model, and slow from the other.
  farther-child-first:
    name: The farther child is visited first
    why: A far hit never lets the walk skip a near box, so look for a near hit first. If you use a stack, the child that is pushed last comes off first.
    symptom: The hits are right, but the tree saves less than it should.
  stops-at-first-hit:
    name: The walk stops at the first hit
    why: Boxes overlap, so another box that starts before this hit may hold a nearer one.
    symptom: In a few patches, the pick goes through the surface to something behind it.
  never-skips:
    name: Boxes beyond the best hit are opened
    why: Compare a box's entry with the best t at the moment that you visit it. By then its sibling may have found a hit.
    symptom: The hits are right, but deep scenes are slow.
  last-hit-wins:
    name: Every hit replaces the best
    why: A box that starts before the best hit may still hold a farther one. Keep a hit only if it is nearer.
    symptom: Now and then, the pick lands on a surface behind the one you see.
  zero-entry-missed:
    name: An entry of 0 is taken for a miss
    why: From inside a box the entry is 0. `!entry` and `entry || Infinity` cannot tell that from `null`.
    symptom: Nothing is picked while the camera is inside the model's bounds.
  every-node-listed:
    name: Nodes that are not leaves are listed
    praise: The walk is right.
    why: '`opened` should hold only the nodes that have no children.'
    symptom: The count of opened leaves is too high.
  only-hits-listed:
    name: Only leaves with a hit are listed
    praise: The walk is right.
    why: A leaf is opened when its triangles are tested, even if the ray misses them all.
    symptom: The count of opened leaves is too low.
  missed-boxes-opened:
    name: Boxes that the ray misses are opened
    why: '`entryOf` gives `null` for those, and `null > best` is false. Test for it by itself.'
    symptom: The hits are right, but the tree saves almost nothing.
  first-hit-in-leaf:
    name: A leaf is left at its first hit
    why: A leaf's triangles are in no order, so the first one that is hit need not be the nearest. Test them all.
    symptom: Now and then, the pick lands on the far side of a thin part.
  farther-child-dropped:
    name: Only the nearer child is visited
    why: The ray can pass through that box and hit nothing. The farther child must still get its turn.
    symptom: Rays pass through parts of the model.
  ties-swapped:
    name: Children that tie are swapped
    why: That finds the same hit. But the task asks for the children's own order when their entries are equal.
    symptom: The hits are right, but the leaves are opened in another order.
  best-starts-at-zero:
    name: The best t starts at 0 or null
    why: In a comparison, `null` counts as 0, and no hit is nearer than that. Start with a t that every hit beats.
    symptom: Nothing is ever picked.
  miss-not-null:
    name: A miss does not give null
    praise: The walk is right.
    why: When nothing is hit, you return a number, such as the one that your best t started with.
    symptom: A click on nothing is taken for a hit.
  list-reordered:
    name: The leaves are listed in another order
    praise: You open the right leaves.
    why: List each leaf as you open it, at the end, and do not sort them.
    symptom: The hits are right, but the list does not show the walk.
  leaves-not-listed:
    name: No leaf is listed
    praise: Your t is right.
    why: '`opened` stays empty. Check your test for a leaf: it has a list of children too, which is empty, and an empty list counts as true.'
    symptom: The count of opened leaves is always 0.
  listed-for-each-triangle:
    name: A leaf is listed once for each triangle
    praise: The walk is right.
    why: A leaf is opened once, however many triangles it holds.
    symptom: The count of opened leaves is several times too high.
  hit-never-kept:
    name: No hit ever becomes the best
    why: 'Check the comparison: a nearer hit has the smaller t. And `test` returns a record, so compare its `t`, not the record.'
    symptom: Nothing is ever picked.
