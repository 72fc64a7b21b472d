questions:
  - ask: A camera hovers over the middle of a map. Its grid walk picks well while it looks towards $+x$ and $+z$. When it turns round, many picks fall through the ground. What is the likely cause?
    step: picking-terrain/lines
    options:
      - text: The triangles are wound to face down
        why: They would then be missed from above whichever way the camera looked.
      - text: The first cell is not clamped to the grid's last row and column
        why: That loses rays that enter by the far borders, but here the camera only has to turn, even in the middle of the map.
      - text: The line ahead is always taken at $j + 1$ or $i + 1$
        right: true
        why: Where the direction is negative, that line is behind the ray, so the walk takes the wrong turn and misses the cell with the hit.
  - ask: Units stand exactly on the ground along the edges of every cell, but float or sink in the middle of some. What is wrong with the height function?
    step: picking-terrain/height
    options:
      - text: It cuts the cells along the other diagonal
        right: true
        why: Both ways of cutting share the cell's four edges, and differ only inside it.
      - text: It takes the height of the nearest vertex
        why: That would be wrong along the edges too, and right only at the corners.
      - text: It forgets to multiply by the height scale
        why: That would spoil every height but 0, on the edges as well.
  - ask: You drag a tower over hilly terrain as you dragged furniture, on a level plane through the point that was grabbed. What goes wrong?
    step: drag-and-orbit/surface
    options:
      - text: It leaps away as soon as you take hold of it
        why: That happens when the plane is on the floor. This one passes through the grabbed point, so the tower stays in your hand.
      - text: It sinks into hills, and floats over valleys
        right: true
        why: A level plane keeps the tower at the height where it began. Cast at the terrain itself, or set its $y$ to the height there.
      - text: It lags behind the pointer on every slope
        why: The ray meets only the plane, which knows nothing of slopes, so the grabbed point stays under the pointer.
  - ask: A map view casts its rays straight down, so $d_x$ is 0. One box test serves for every block of the terrain. What should it do about a box's two walls across $x$?
    step: spheres-and-boxes/parallel
    options:
      - text: Report a miss, because the ray never crosses either wall
        why: A ray that starts between the walls stays between them, and may well hit the box.
      - text: Ignore them, and let the other two axes decide
        why: Then a ray that comes down beside the box would count as a hit.
      - text: Check whether the origin lies between them
        right: true
        why: The ray's $x$ never changes, so it is between the walls either for every $t$ or for none.
  - ask: An editor moves its brush to the hit at every `pointermove`. The user holds the mouse still, and pans the camera with the arrow keys. What does the brush do?
    step: hover-and-select/each-frame
    options:
      - text: It stays on the same ground
        right: true
        why: No event comes, so nothing picks again, and the brush slides out from under the pointer. Pick in each frame instead.
      - text: It stays under the pointer
        why: It would if the browser sent `pointermove` when the scene moves, but it sees only a canvas that is standing still.
      - text: It follows the pointer, one frame late
        why: That is what a stale camera matrix does to a pick in each frame. This program does not pick at all until the mouse moves.
