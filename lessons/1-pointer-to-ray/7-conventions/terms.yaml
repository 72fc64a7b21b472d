handedness:
  right-handed: With $x$ right and $y$ up, $z$ points towards you.
  left-handed: With $x$ right and $y$ up, $z$ points away from you.
