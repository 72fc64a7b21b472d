title: It drifts after scrolling
task: This should return the pointer's NDC. `scroll` is how far the page is scrolled now. There is no page here to measure again, so work out where the canvas has gone.
values:
  x: The pointer’s x, from the canvas’s left edge
  y: The pointer’s y, from the canvas’s top edge
hints:
  - When the page scrolls down, the canvas moves up the window.
  - Only the scrolling since `saved` was noted counts. A page can scroll sideways too.
mistakes:
  stale-rectangle:
    name: The canvas's rectangle is out of date
    why: The rectangle is measured from the window, so scrolling changes it. One that was saved earlier is off by all the scrolling since. Measure it at every event.
    symptom: Picking is right when the page opens. After scrolling, it lands above or below the pointer.
  scroll-backwards:
    name: The scroll is applied backwards
    why: Scrolling down moves the canvas up, so its top gets smaller.
    symptom: The drift is twice as large as before.
  whole-scroll:
    name: All of the scroll is counted
    why: The page may already have been scrolled when the rectangle was saved. That part is in the rectangle.
    symptom: Picking breaks if the window is resized part of the way down the page.
  only-downwards:
    name: Sideways scrolling is left out
    praise: The top is now right.
    why: The left edge goes out of date just as the top does.
    symptom: Picks drift sideways in a narrow window.
