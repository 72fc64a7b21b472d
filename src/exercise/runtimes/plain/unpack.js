// Runs both inside the sandbox and outside it, so that our versions get just what the student's code gets.
const { parse } = JSON;

export function unpack(packed, functions) {
  const { data, lent } = parse(packed);
  for (const [place, name] of lent) data[place] = functions[name];
  return data;
}
