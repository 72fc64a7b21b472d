turn:
  identity matrix: { means: The matrix that changes nothing., printed: false }
fourth-number:
  translation: { means: Shifting every point by the same move., printed: false }
  homogeneous coordinates:
    {
      means: '$x$, $y$ and $z$ with a fourth number, $w$: 1 for a point, and 0 for a direction.',
      printed: false,
    }
inverse:
  inverse: { means: The matrix that undoes another., printed: false }
