questions:
  - ask: The first column of a model's matrix is $(0, 2, 0, 0)$. What does that tell you?
    step: matrices/columns
    options:
      - text: Its $x$ axis points up, and is twice as long
        right: true
        why: The first column is where one step along the model's own $x$ axis leads.
      - text: Its $y$ axis points along $x$, and is twice as long
        why: That would be so if these numbers were the first row. Each column is one of the model's axes.
      - text: It has been moved up by two units
        why: The move is in the fourth column, and the first three are the axes.
  - ask: A matrix does nothing but move a model 5 units along $x$. What does it make of the direction $(0, 1, 0)$?
    step: matrices/directions
    options:
      - text: It becomes $(5, 1, 0)$
        why: That is what happens to a point, which has $w = 1$ and so takes the last column.
      - text: It becomes $(5, 1, 0)$, normalised
        why: Normalising would keep the wrong heading. A direction takes none of the move at all.
      - text: It stays $(0, 1, 0)$
        right: true
        why: A direction has $w = 0$, so a translation leaves it alone.
  - ask: A model is placed by $\text{turn} \times \text{move} \times p$. What does it do as the turn grows?
    step: matrices/order
    options:
      - text: It spins on the spot, away from the origin
        why: That needs the turn to act first, but the matrix next to the point is the move.
      - text: It circles the world's origin
        right: true
        why: The move acts first, and the turn then swings the moved model round the origin.
      - text: It spins at the world's origin
        why: The move still takes effect, so the model is no longer at the origin.
  - ask: A matrix doubles a model's size, and then moves it up by 6. What does its inverse do?
    step: matrices/inverse
    options:
      - text: It halves the size, then moves down by 6
        why: Halving first also halves the move to 3, so going down by 6 overshoots.
      - text: It moves down by 3, then halves the size
        why: The move came after the doubling, so all 6 units of it have to be undone.
      - text: It moves down by 6, then halves the size
        right: true
        why: An inverse undoes the last step first.
