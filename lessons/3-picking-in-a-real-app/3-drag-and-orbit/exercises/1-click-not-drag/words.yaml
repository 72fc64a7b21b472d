title: A click is not a drag
task: Orbiting changes the selection in this program. Mend it, so that only a click or a tap selects. A press that stays within 3 pixels of where it began is a click. One that ever strays 20 pixels is a drag, wherever it ends. Between the two, the choice is yours.
hints:
  - Note where each press begins, and measure every move against that place.
  - Once a press has strayed, remember it until the next press.
mistakes:
  every-release-clicks:
    name: The end of a drag counts as a click
    why: The browser sends `click` whenever a press and its release are on the same element, however far apart they are. Your program has to tell the two apart, by how far the pointer strays. Time is no guide, because a drag can be quick and a click slow.
    symptom: Orbiting selects whatever is under the pointer at the end.
  ends-compared:
    name: Only the two ends are compared
    why: A drag can wander off and come back to where it began. Its ends are then close together, so the distance has to be checked at every move.
    symptom: Looking around and back again changes the selection.
  one-axis:
    name: Only sideways movement is measured
    why: A drag straight up or down turns the camera too. Measure the whole distance, from both x and y.
    symptom: Tilting the view changes the selection.
  no-tolerance:
    name: Any move at all counts as a drag
    why: A hand slips by a pixel or two as it presses. Allow it a few pixels before you call the press a drag.
    symptom: Clicks sometimes do nothing, more often on a trackpad.
  never-reset:
    name: One drag spoils every later click
    why: Your note that the pointer has strayed is never cleared. Each new press should start as a possible click.
    symptom: Selecting works until the first time that you orbit.
  each-move-measured:
    name: Each move is measured by itself
    why: A slow drag is made of many small moves, and none of them is large enough to count. Measure from the place of the press, and not from the last move.
    symptom: A slow orbit changes the selection, and a quick one does not.
