import { withRules } from "../../data/loading.ts";
import { isUpToDate } from "../format-guard.ts";
import { StandDown } from "./authority.ts";
import { isReferee, takeOver } from "./tab.ts";

export const STALLED_AFTER = 6000;

// Every GM tab keeps the queue, so that any of them can step in.
const jobs = new Map<string, () => Promise<void>>();
let working = false;
let watchdog: ReturnType<typeof setTimeout> | undefined;

export function isBusy(): boolean {
  return working;
}

/** Jobs are done one at a time, in the order that they came. One that is queued already keeps its place. */
export function enqueue(key: string, job: () => Promise<void>): void {
  jobs.set(key, job);
  watch(false);
  void work();
}

/** Takes out a job that has been done, by this tab or by another. */
export function dequeue(key: string): void {
  if (jobs.delete(key)) watch(true);
}

/** Notes that the referee is at work on a job, so that no other tab steps in. */
export function noteProgress(key: string): void {
  if (jobs.has(key)) watch(true);
}

/** Steps in when there is work and the referee has done none of it for a while. */
function watch(restart: boolean): void {
  if (restart || jobs.size === 0) {
    clearTimeout(watchdog);
    watchdog = undefined;
  }
  if (jobs.size > 0) watchdog ??= setTimeout(() => void stepIn(), STALLED_AFTER);
}

async function stepIn(): Promise<void> {
  // Cards wait for an upgrade, and to take over would only cut that short.
  if (!isReferee() && isUpToDate()) await takeOver();
  watch(true);
  await work();
}

export async function work(): Promise<void> {
  if (working || !isReferee() || !isUpToDate()) return;
  working = true;
  try {
    // A map's loop also visits what is added while it runs.
    for (const [key, job] of jobs) {
      await withRules(job).catch((error: unknown) => {
        if (error instanceof StandDown) throw error;
        console.error(error);
      });
      jobs.delete(key);
    }
  } catch (error) {
    if (!(error instanceof StandDown)) throw error;
  } finally {
    working = false;
    watch(false);
  }
}
