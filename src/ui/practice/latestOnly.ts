/** Runs `work` for one input at a time. Inputs that arrive meanwhile are dropped, except the last. */
export function latestOnly<Input>(work: (input: Input) => Promise<void>): (input: Input) => void {
  let waiting: [Input] | null = null;
  let isBusy = false;
  const drain = async (): Promise<void> => {
    isBusy = true;
    try {
      while (waiting) {
        const [input] = waiting;
        waiting = null;
        await work(input);
      }
    } finally {
      isBusy = false;
    }
  };
  return (input) => {
    waiting = [input];
    if (!isBusy) void drain();
  };
}
