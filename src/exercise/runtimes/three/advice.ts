const ADVICE: readonly (readonly [RegExp, string])[] = [
  [/'THREE' is not defined/, "Import it first: `import * as THREE from 'three';`"],
  [
    /'(scene|camera|renderer|shapes|furniture|select|say)' is not defined/,
    "Add it to the import from `'./scene.js'`.",
  ],
  [/'canvas' is not defined/, 'The canvas is `renderer.domElement`.'],
  [
    /'(localStorage|sessionStorage|indexedDB|XMLHttpRequest|WebSocket)' is not defined/,
    'A program here has no storage and no network.',
  ],
  [
    /not a constructor/,
    "Look at the name after `new`. Is it spelt rightly, and imported from the right place? Addons are not in `'three'`.",
  ],
  [
    /not a function/,
    'What is called on this line is not a function. Look for a misspelt method, or a value of another kind than you think.',
  ],
  [
    /'(object|point|face|distance|instanceId|normal)' of undefined/,
    'A ray that hits nothing gives an empty list. Check that there is a first hit before you use it.',
  ],
  [
    /'(test|layers)' of undefined/,
    '`intersectObject` takes one object, and `intersectObjects` takes a list.',
  ],
];

export function adviseOn(error: string): string | undefined {
  return ADVICE.find(([words]) => words.test(error))?.[1];
}
