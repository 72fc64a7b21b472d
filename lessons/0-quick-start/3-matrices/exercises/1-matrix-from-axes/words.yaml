title: A matrix from a model's axes
task: A model's own axes lie along `xAxis`, `yAxis` and `zAxis` in the world, and its origin is at `origin`. Return the matrix that places it, as a list of sixteen numbers, one column after another. Keep the axes' lengths, which are the model's stretch.
space: world
hints:
  - Each argument becomes one column, and a column has four numbers.
  - Which of the four arguments are directions, and which is a point? That decides each column's fourth number.
mistakes:
  row-by-row:
    name: The numbers are listed row by row
    why: That is how a matrix is read on paper, but the list holds the whole first column, then the whole second, and so on.
    symptom: The model turns the wrong way, and is warped when it should be moved.
  axes-as-points:
    name: The axes have w = 1
    why: An axis is a direction. With a 1 under it, a point's x, y and z are added into the answer's w, which should stay 1.
    symptom: The model is warped, more and more with distance from its origin.
  origin-as-direction:
    name: The origin has w = 0
    why: The origin is a point. With a 0 under it, every point comes out with w = 0, as if it were a direction.
    symptom: The model vanishes, and its matrix has no inverse.
  no-fourth-numbers:
    name: The columns have only three numbers
    why: Each column needs its fourth number, w, or the next column starts one place too early in the list.
    symptom: The matrix has twelve numbers, and points that go through it become NaN.
