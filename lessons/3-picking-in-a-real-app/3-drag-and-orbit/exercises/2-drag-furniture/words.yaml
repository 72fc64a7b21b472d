title: Drag a piece across the room
task: Mend this drag. A piece should slide level with the floor, so that the point by which it was grabbed stays under the pointer, and the camera should stand still meanwhile. A drag that starts anywhere else should orbit. The piece must be let go at a release, and also when the browser cancels a touch.
hints:
  - Switch the controls off when a piece is taken, and on again in the one function that lets it go.
  - At the press, lay a level plane through `hit.point`, and keep the step from that point to the piece's position.
  - At each move, meet the ray with that plane, and add the step that you kept.
mistakes:
  orbits-too:
    name: The camera orbits during the drag
    why: OrbitControls listens to the same events as you do, and it does not know that you have a use for this drag. Switch it off while a piece is held.
    symptom: The room swings around as you move a piece.
  jumps-to-floor-point:
    name: The piece jumps to where the ray meets the floor
    why: You grabbed a point above the floor, so the ray carries on and meets the floor behind the piece. Follow the grabbed point, and keep the piece at the same offset from it.
    symptom: A piece leaps backwards as soon as the drag starts.
  offset-left-out:
    name: The piece's origin is put at the grabbed point
    why: Your plane is at the right height, and you follow the right point. But a piece's position is at its foot, so you must add the step from the grabbed point to there.
    symptom: A piece jumps up into the air when you drag it.
  plane-on-floor:
    name: The plane is on the floor, not at the grabbed point
    why: Nothing jumps, but you follow a point on the floor, which is farther from the camera than the one that was grabbed. So the piece moves too far. Lay the plane through the hit.
    symptom: A tall piece runs ahead of the pointer.
  controls-stay-off:
    name: The controls are never switched on again
    why: '`enabled` stays false until you set it back. Do that wherever the piece is let go.'
    symptom: After the first drag, the camera no longer orbits.
  cancel-ignored:
    name: A cancelled touch leaves the piece in the hand
    why: When the system takes a touch away, the browser sends `pointercancel`, and no `pointerup` follows. Let go on both.
    symptom: Now and then a piece follows a pointer that is not pressed.
