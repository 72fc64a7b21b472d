import type { Visit } from '../../exercise/runtimes/three/gestures.ts';
import { threeAssistance } from '../editor/threeAssistance.ts';
import type { DisplayKind } from '../practice/Display.ts';
import { ProgramRunner } from './ProgramRunner.ts';
import { Stage } from './Stage.ts';

/** A program that passes is there to be played with. One that fails has its failing case played at it. */
export const ON_STAGE: DisplayKind = {
  runtime: 'three',
  assistance: threeAssistance,
  caseButton: 'Replay this case',
  open(section, editor) {
    const runner = new ProgramRunner(section, editor);
    return {
      pause() {
        Stage.in(document).stop('starting');
      },
      showRun(_, { kind, failingCase }) {
        // What had to be stopped in the sandbox would have to be stopped again.
        if (['time', 'memory', 'too-long'].includes(kind)) Stage.in(document).stop();
        else runner.run(failingCase?.situation as Visit | undefined);
      },
      showCase(situation) {
        runner.run(situation as Visit);
      },
    };
  },
};
