// Runs inside the sandbox, before the student's program.
export function start({ openStandIn, libraries, scene, observe, models }) {
  const { stringify, parse } = JSON;
  const play = openStandIn(libraries);
  let main;

  function enter(page) {
    for (const name of Object.keys(page))
      Object.defineProperty(globalThis, name, {
        configurable: true,
        get: () => page[name],
        set(value) {
          page[name] = value;
        },
      });
    Date.now = page.performance.now;
    return { 'scene.js': scene, 'main.js': main, 'observe.js': observe };
  }

  return {
    load(defineModule) {
      main = defineModule;
      return 'true';
    },
    async call(visit) {
      let gesture = null;
      try {
        const onGesture = (index) => (gesture = index);
        return stringify(
          asData(await play({ visit: parse(visit), models, enter, onGesture }), 4, []),
        );
      } finally {
        sendNote(stringify([gesture]));
      }
    },
  };
}
