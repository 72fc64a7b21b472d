import { PassChecks } from '../../course/PassChecks.ts';
import { SandboxClient } from '../../exercise/worker/SandboxClient.ts';
import { startWorker } from '../practice/sandbox.ts';

/** With a worker of its own, so that slow code never holds up the picker. */
export const passes = new PassChecks(new SandboxClient(startWorker));
