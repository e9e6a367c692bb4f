import { withRules } from "../data/loading.ts";
import { notify } from "../host/localize.ts";
import { UserError } from "../rules/core/text.ts";

/** Does something for the user. If there is a problem it tells them, and gives null. */
export async function reporting<T>(work: () => T | Promise<T>): Promise<T | null> {
  try {
    return await withRules(work);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    notify("warn", error.reason);
    return null;
  }
}
