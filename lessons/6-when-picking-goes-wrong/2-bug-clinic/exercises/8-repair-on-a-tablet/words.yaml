title: Taps pick nothing
task: This handles both `mouseup` and `touchend`. It should return the NDC at which the button or the finger was released. `'touches' in event` tells the two apart. In the figure, your pointer stands for a finger.
values:
  x: The pointer’s x, from the canvas’s left edge
  y: The pointer’s y, from the canvas’s top edge
hints:
  - Log `spot.clientX` for a tap.
  - One of the two lists holds the finger that was lifted. A mouse event has neither.
mistakes:
  no-client-x:
    name: A touch event is read like a mouse event
    why: A touch event has no `clientX` of its own, and a sum with a missing number gives NaN. Read its list of touches, or listen for pointer events.
    symptom: A mouse picks well, but a tap never picks anything.
  nan-hidden:
    name: The missing position is replaced by 0
    why: That hides the NaN, but the finger was somewhere else. Its position is in the event.
    symptom: Every tap picks at the top left.
  resting-finger:
    name: The wrong list is read
    why: '`touches` holds the fingers that are still down. The one that was lifted has left it.'
    symptom: A tap picks nothing, or picks under another finger.
