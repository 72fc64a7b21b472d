title: Repair the minimum
task: Make this return the smallest of its three numbers, whatever they are. In the figure, they are three rows of pixels, and two of them tie.
hints:
  - Try it by hand with 1, 1 and 2. Which lines return?
  - When two tie for the smallest, either of them is a right answer.
mistakes:
  nothing-on-ties:
    name: A tie returns nothing
    why: When two numbers tie for the smallest, neither is less than the other, so no `return` is reached.
    symptom: A model cannot be picked while it faces the camera squarely.
  ties-fall-through:
    name: A tie falls through to the last number
    why: It always returns something now. But when a and b tie for the smallest, both of their tests fail, and c is returned although it is larger.
    symptom: Some rectangles are too small while a model faces the camera squarely.
  ties-fall-to-the-first:
    name: Every tie returns the first number
    why: It always returns something now. But b and c can tie while a is larger.
    symptom: Some rectangles are too small while a model faces the camera squarely.
  starts-at-zero:
    name: The smallest so far starts at 0
    why: No positive number is smaller than 0, so 0 wins although it is not one of the three. Start from one of the numbers themselves.
    symptom: Every rectangle reaches to the top of the canvas.
  not-with-the-smallest:
    name: b and c are never compared
    why: Each of them is compared with a, but a number that beats a may still be larger than the third one.
    symptom: Some rectangles are too small.
  largest:
    name: It returns the largest
    why: The comparisons point the wrong way.
    symptom: Nothing can be picked, because every rectangle is empty.
  sorted-as-text:
    name: The numbers are sorted as text
    why: Without a comparing function, `sort` goes by spelling, so 100 comes before 30.
    symptom: Rectangles are wrong where they cross row 100.
