title: Paint one tile
task: The carpet is one `InstancedMesh`. Mend this program, so that a click gives the colour `PAINT` to the tile under the pointer, and leaves the others as they are.
hints:
  - Log a hit, and look for the field that differs from tile to tile.
  - '`setColorAt` changes a list in memory. Nothing looks different until you set `needsUpdate` on `instanceColor`, which sends that list to the GPU again.'
mistakes:
  material-colour:
    name: The colour is set on the material
    why: All the tiles are one object with one material, so `hit.object` is the whole carpet. Each instance has a colour of its own, which you set by its number.
    symptom: One click paints every tile.
  face-for-instance:
    name: The triangle's number is used for the tile's
    why: '`faceIndex` counts the triangles of the one box that all the tiles share. Another field of the hit says which copy was struck.'
    symptom: Wherever you click, one of the same two tiles changes.
  zero-is-false:
    name: The first tile is taken for a miss
    why: Instances are numbered from 0, and in an `if` the number 0 counts as false. Ask whether there is a hit, not whether its number is true.
    symptom: Every tile can be painted but one.
