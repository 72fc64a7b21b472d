export function moveCursor(cursor, movement, size) {
  var x = cursor.x + movement.x;
  var y = cursor.y + movement.y;
  if (x < 0) x = 0;
  else if (x > size.width) x = size.width;
  if (y < 0) y = 0;
  else if (y > size.height) y = size.height;
  return { y: y, x: x };
}
