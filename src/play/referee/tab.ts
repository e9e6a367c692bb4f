import { SYSTEM_ID, TAB_ID } from "../../host/system.ts";

/** Time for the last referee to hear that it is replaced, and for its writes to arrive here. */
const HANDOVER = 2000;

let naming = false;
let inOffice = false;

/**
 * A GM can have several tabs, and Foundry calls them all the active GM. So a tab claims the job
 * in a flag of its user's, which an assistant may write too, and the latest claim counts.
 */
export function isReferee(): boolean {
  return inOffice && latestClaim()?.tab === TAB_ID;
}

/** Two claims that crossed have the same number, and go by their tabs' ids. */
function latestClaim(): { tab: string; number: number } | undefined {
  return game.users.contents
    .flatMap((user) => (user.isGM && user.getFlag(SYSTEM_ID, "referee")) || [])
    .sort((a, b) => a.number - b.number || (a.tab < b.tab ? -1 : 1))
    .at(-1);
}

export async function takeOver(): Promise<void> {
  if (naming) return;
  [naming, inOffice] = [true, false];
  try {
    const number = (latestClaim()?.number ?? 0) + 1;
    await game.user.setFlag(SYSTEM_ID, "referee", { tab: TAB_ID, number });
    await new Promise((resolve) => setTimeout(resolve, HANDOVER));
    inOffice = true;
  } finally {
    naming = false;
  }
}
