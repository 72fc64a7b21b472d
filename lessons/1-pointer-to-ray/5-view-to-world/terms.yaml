stale:
  stale:
    means: Out of date, because it was worked out before something changed.
    everyday: true
    printed: false
