width:
  aspect:
    means: The picture’s width divided by its height.
    everyday: true
shortcut:
  focal terms: The first two entries on the diagonal of $P$.
  shortcut:
    means: Dividing NDC by the focal terms to get a direction.
    everyday: true
other-cameras:
  perspective:
    means: With far things drawn smaller.
    everyday: true
  orthographic: With no perspective, so the rays are parallel.
off-centre:
  centred:
    means: With NDC $(0, 0)$ straight ahead.
    everyday: true
  off-centre: With the picture slid sideways, but not turned.
unproject:
  unprojection: Multiplying by $P^{-1}$, then dividing by $w$.
