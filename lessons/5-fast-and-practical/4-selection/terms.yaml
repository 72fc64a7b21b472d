select:
  hover:
    means: Pick at every move, and mark what is found.
    everyday: true
marquee:
  marquee: A rectangle dragged out to select what is inside.
keys:
  focus:
    means: The unit that the keys have reached.
    everyday: true
