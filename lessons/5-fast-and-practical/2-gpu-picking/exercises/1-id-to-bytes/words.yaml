title: An id as a colour
task: 'Return the three bytes of `id`: whole numbers from 0 to 255, with `b` the lowest. The id is a whole number from 0 to 16,777,215.'
values:
  whole: How many whole 256s the id holds
hints:
  - '`%` gives the remainder of a division, and `Math.floor` its whole part.'
  - 'Check the id 256: its blue must be 0, and its green 1.'
mistakes:
  base-255:
    name: The base is 255
    why: A byte has 256 values, because 0 is one of them.
    symptom: The first 254 models are picked rightly. After those, a neighbour is.
  bytes-reversed:
    name: Red and blue are swapped
    why: Blue is the lowest digit, as in a hex colour. Either order can work, but the reader of the id must use the same.
    symptom: Every id that is read back is huge, and names no model.
  green-not-wrapped:
    name: Green passes 255
    why: What does not fit in green has gone to red. Keep only the remainder.
    symptom: Picking fails from the 65,536th id on.
  not-whole:
    name: The bytes are not whole numbers
    why: '`/` keeps the fraction. The GPU would round it, and half of the time upwards.'
    symptom: Half of the ids come back 256 too large.
  scaled-to-one:
    name: The bytes run from 0 to 1
    why: A three.js colour does want that, but the division comes later. Return the bytes themselves.
    symptom: The bytes are divided twice, and every model is drawn as id 0 or 1.
  rounded-to-nearest:
    name: It rounds to the nearest
    why: 200 ÷ 256 is nearer to 1 than to 0, but holds no whole 256. Round down.
    symptom: Half of the ids come back 256 too large.
  not-divided-enough:
    name: A byte is not divided all the way down
    why: Green counts 256s, and red counts 65,536s. Divide by that much, so that each is at most 255.
    symptom: Picking fails from the 256th id on.
  blue-not-wrapped:
    name: Blue passes 255
    why: Blue holds only what is left when every whole 256 has been taken out.
    symptom: Picking fails from the 256th id on.
  masked-with-256:
    name: The mask is 256
    why: '`& 256` keeps one bit, and that bit is outside the byte. A mask must have all of the low eight bits set.'
    symptom: Nearly every model is drawn in the same colour.
  shifted-wrongly:
    name: The bits are shifted wrongly
    why: To bring a higher byte down, shift to the right, by eight bits for each byte below it.
    symptom: Picking fails from the 256th id on, or sooner.
  shift-before-mask:
    name: All three bytes are the lowest one
    why: The higher bytes are never brought down. If you mask and then shift, note that `>>` acts before `&`. Brackets settle the order.
    symptom: Every model is drawn in a shade of grey.
  caret-for-power:
    name: A caret is used for a power
    why: In JavaScript `^` is exclusive or, which flips bits. It does not raise to a power.
    symptom: Red is wrong, so the ids that come back name no model.
  divided-then-multiplied:
    name: Red is divided, and then multiplied back
    why: '`/` and `*` act from left to right. To divide by a product, put it in brackets.'
    symptom: Red is as large as the id itself.
