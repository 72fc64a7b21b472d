own-the-pointer:
  pointer capture:
    {
      means: 'Sending all of a pointer’s events to one element, until it is released.',
      printed: false,
    }
grab:
  grab offset:
    { means: The move from the grabbed point to the dragged object’s position., printed: false }
snap:
  snapping: { means: Jumping to the nearest of the allowed positions., printed: false }
ready-made:
  gizmo: { means: 'Handles drawn on an object, to move, turn or scale it.', printed: false }
