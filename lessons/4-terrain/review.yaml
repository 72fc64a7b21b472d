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
  - ask: You take a ray to the object space of a terrain that is scaled by 10, normalise its direction there, and compare the hit's $t$ with that of an unscaled house. What goes wrong?
    step: world-to-object/two-boxes
    options:
      - text: The ray meets the terrain at the wrong point
        why: Normalising changes the length of each step, but the ray still runs along the same line.
      - text: Ground behind the house is picked in place of it
        right: true
        why: The terrain's $t$ now counts object units, each 10 long in the world, so it comes out ten times too small.
      - text: The house is picked through a hill that stands in front of it
        why: That needs the terrain's $t$ to be too large, which happens when a model is scaled down.
      - text: Nothing, since both directions now have length 1
        why: They have length 1 in different spaces, whose units are not the same size.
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
  - ask: After you move the camera away from the world's origin, the ray starts at the eye but points the wrong way, and the error grows as you go. Turning on the spot at the origin was fine. Why?
    step: view-to-world/directions
    options:
      - text: The direction was transformed with $w = 1$
        right: true
        why: That adds the camera's position to the direction, which does no harm only while the position is zero.
      - text: The direction was transformed by the view matrix
        why: That turns the ray the opposite way to the camera, which would have shown when you turned on the spot.
      - text: The direction was not normalised afterwards
        why: Its length changes what $t$ measures, and never which way the ray points.
