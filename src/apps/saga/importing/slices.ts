/** In milliseconds. Typing stays smooth if no task takes longer. */
const SLICE = 40;

/** Runs the steps, and lets the browser work between slices of them. Undefined if `onPause` gives up by returning false. */
export async function inSlices<Step, Result>(
  steps: Iterator<Step, Result>,
  onPause: (last: Step) => Promise<boolean>,
): Promise<Result | undefined> {
  let began = performance.now();
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
    if (performance.now() - began < SLICE) continue;
    await new Promise((resolve) => setTimeout(resolve));
    if (!(await onPause(step.value))) return undefined;
    began = performance.now();
  }
}
