import { runLap } from './race.ts';

let isWarm = false;

addEventListener('message', ({ data }: MessageEvent<Parameters<typeof runLap>>) => {
  // The engine compiles code once it has run for a while. That must not count against the first lap.
  if (!isWarm) for (let i = 0; i < 2; i++) runLap(...data);
  isWarm = true;
  postMessage(runLap(...data));
});
