questions:
  - ask: Which unit vector points from the point $a$ towards the point $b$?
    step: vectors/length
    options:
      - text: $a - b$, divided by its length
        why: That has length 1, but it points from $b$ back to $a$.
      - text: $b - a$, divided by its length
        right: true
        why: The end minus the start is the move, and dividing by its length leaves only its direction.
      - text: $b$ normalised, minus $a$ normalised
        why: Normalising a point moves it, so this joins two other places. Subtract first.
  - ask: A camera at $o$ looks along $d$, and $(p - o) \cdot d$ is negative. Where is the point $p$?
    step: vectors/dot
    options:
      - text: Behind the camera
        right: true
        why: A negative dot product means that the move to $p$ is more than 90° from $d$.
      - text: To the camera's left
        why: A dot product with $d$ cannot tell left from right, since both make the same angle with it.
      - text: Less than one unit ahead
        why: Anything ahead gives a positive number, however near it is.
  - ask: A plane passes through $a$, and its normal $n$ has length 2. If $(p - a) \cdot n = 6$, how far is $p$ from the plane?
    step: vectors/plane
    options:
      - text: 6 units
        why: That would be so for a normal of length 1. This one doubles the dot product.
      - text: 12 units
        why: The normal's length is already a factor of the dot product, so it has to be divided out.
      - text: 3 units
        right: true
        why: The dot product is the distance times the normal's length.
  - ask: A triangle's normal is $(b - a) \times (c - a)$. What happens to it if the corners $b$ and $c$ are swapped?
    step: vectors/cross
    options:
      - text: It stays as it was, like the triangle
        why: The triangle is in the same place, but a cross product depends on the order of its vectors.
      - text: It points the opposite way
        right: true
        why: Swapping the two vectors of a cross product reverses it.
      - text: It turns to lie along an edge
        why: A cross product is at right angles to both edges, in either order.
