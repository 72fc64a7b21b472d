questions:
  - ask: Picking is exact until you scroll the page. After that, every pick lands the same distance above the pointer. What is the likely cause?
    step: pointer/scroll
    options:
      - text: The flip of $y$ is missing on the way to NDC
        why: That would mirror picks about the middle row, and it would do so before any scrolling.
      - text: The canvas's place was measured only once
        right: true
        why: Scrolling moves the canvas up the window, so the old top edge takes too much from every $y$.
      - text: The pointer was multiplied by the pixel ratio
        why: That error grows with the distance from the top left corner, and scrolling does not change it.
  - ask: Picking works while the camera stands at the world's origin, however it turns. Once it walks away, the ray still starts at the eye, but points the wrong way. Why?
    step: view-to-world/directions
    options:
      - text: The direction was transformed with $w = 1$
        right: true
        why: With $w = 1$ the camera's position is added to the direction, which is harmless only while that position is zero.
      - text: The view matrix was used in place of its inverse
        why: That would turn the ray the wrong way as soon as the camera turned, even at the origin.
      - text: The origin was transformed with $w = 0$
        why: The ray would then start at the world's origin, and this one starts at the eye.
  - ask: Your picker starts every ray at the camera's position, and aims it through the pointer's unprojected point. You switch to an orthographic camera. Where are picks still exact?
    step: ndc-to-view/other-cameras
    options:
      - text: Everywhere, since unprojecting suits any camera
        why: The unprojected point is right, but it is only one point of the ray. An orthographic camera's rays do not pass through the eye.
      - text: Nowhere, since its $w$ is always 1
        why: Dividing by 1 does no harm. The fault is in where the ray starts, and there is one pixel whose ray does start at the camera.
      - text: Only at the picture's centre
        right: true
        why: Its rays are parallel, and only the middle one passes through the camera's position. Unproject two points, and any camera works.
  - ask: A box test reports a hit whenever the ray is in each of the three slabs at some $t \ge 0$. You use it for bounds, and then test the triangles. What goes wrong?
    step: spheres-and-boxes/overlap
    options:
      - text: Models are picked from beside their outlines
        why: The triangles still have the last word, and a ray beside the model misses all of them.
      - text: Models are missed near their boxes' corners
        why: A ray that hits a box is in all three slabs there, so this test never refuses a true hit.
      - text: A far model is picked through a near one
        why: The nearest hit is chosen by the triangles' values of $t$, which this test does not change.
      - text: Picks stay right, but they take longer
        right: true
        why: The test forgets that the ray must be in all three slabs at once, so it passes boxes that it could have skipped.
  - ask: A finely scanned model can be picked while its vertices are stored in millimetres. Stored in metres, with the camera moved in to match, it looks the same but every click goes through it. What is the likely cause?
    step: triangles/tiny
    options:
      - text: Its triangles have become back faces
        why: Shrinking keeps the order of the corners, and back faces would have vanished from the picture too.
      - text: The determinant has a fixed tolerance
        right: true
        why: Edges a thousand times shorter make the determinant a million times smaller, so each triangle is taken for a parallel one.
      - text: The weights $u$ and $v$ have become too small
        why: They are fractions of the edges, so they stay the same when the whole scene shrinks.
