goal: Students can find the object under a click with `THREE.Raycaster`, and say what each line of the program is for.
lecture:
  - minutes: 5
    do: Click the shapes, then change `0xff0000` to `0x0066ff` and run again. Ask how the program knows what was clicked, when the browser sees only a flat canvas.
    show: [first-pick/try]
  - minutes: 7
    do: Click near the canvas's corner, and compare the two positions in the header. Introduce NDC, take a show of hands on the top left corner, then click there.
    show: [first-pick/pixel, first-pick/ndc]
  - minutes: 6
    do: Click, and find the ray in the view from outside. Then click the top half of the ball, and explain that the pillar is hit too, but comes second.
    show: [first-pick/ray, first-pick/hits]
  - minutes: 8
    do: Empty the click listener, and rewrite it as the class dictates. Leave out the flip of y at first, so that they have to explain the mirrored picks.
    show: [first-pick/try]
  - minutes: 15
    do: Hide the code, and have students do the exercise "Your first pick" from memory. Walk round, and ask those who finish early to help a neighbour.
    show: [first-pick/try]
  - minutes: 9
    do: Look ahead to chapter 1. Slide the bead along the ray to show that its pixel stays put, then take a show of hands on a bead behind the eye.
    show: [pipeline/click, pipeline/depth]
misconceptions:
  - belief: '`clientX` and `clientY` tell me where the click is on the canvas.'
    answer: They are measured from the window's corner, so subtract the canvas's corner. Measure that at every click, because scrolling moves it.
    show: first-pick/pixel
  - belief: I can use the same formula for y as for x.
    answer: Pixels count down and NDC counts up, so without a change of sign the ray goes through the pointer's mirror image.
    show: first-pick/ndc
  - belief: The ray stops at the first shape that it meets.
    answer: It goes on through the shapes behind, so `intersectObjects` returns a list of hits, nearest first. That list may be empty.
    show: first-pick/hits
reading: Students reread "Your first pick in three.js" and answer its question. They take the checks that open the primer's two lessons, on vectors and matrices, and read those if they need to. Then they read "From vertex to pixel".
