title: Select the whole piece
task: Mend this program. A click on any part of a piece should `select` the whole piece, which is a child of `furniture`. A click on anything else, such as the floor or its grid, should `select(null)`.
hints:
  - Click the table, and read which object is hit first. What should the ray be cast at?
  - A hit's object is a mesh at the bottom of a tree. Follow `parent` in a loop, until the next one up would be `furniture`.
mistakes:
  helpers-are-hit:
    name: The ray is cast at the whole scene
    why: The scene also holds the floor, the walls, the grid and the selection's own box, and Raycaster hits them like anything else. A line even counts from a whole unit away. Cast only at what may be chosen.
    symptom: Clicks on the furniture select a grid or a helper.
  part-selected:
    name: A part is selected, not the piece
    why: A hit names the mesh whose triangle was struck. In a loaded model that is one small part, and the piece is a group further up the tree.
    symptom: A click on the sofa selects one cushion.
  one-level-up:
    name: It climbs only one level
    why: That reaches the table from its top. But a cushion is in a group of cushions, and a leg in a group of legs, so the number of levels differs from part to part.
    symptom: Some parts select their piece, and others a group inside it.
  climbs-too-far:
    name: It climbs one level too far
    why: You stop at the child of the scene, and that is `furniture`, the group that holds all the pieces. A piece is the object whose parent is that group.
    symptom: Any click selects all the furniture at once.
  first-in-list:
    name: The first piece in the list wins, not the nearest
    why: A ray goes on through what it hits, so it may hit several pieces. Cast it at all of them together, and Raycaster puts the nearest hit first.
    symptom: A click selects a piece that is behind the one you see.
  miss-ignored:
    name: A click on nothing is ignored
    why: Clicking an empty place is how people put a selection down. A miss is an answer too, so pass it on as `null`.
    symptom: Once something is selected, something always is.
