import { SYSTEM_ID, TAB_ID } from "../../host/system.ts";

/** Time for the last referee to hear that it is replaced, and for its writes to arrive here. */
const HANDOVER = 2000;

let naming = false;
let inOffice = false;

/**
 * A GM can have several tabs, and Foundry calls them all the active GM. So a world setting names
 * the one tab that applies cards.
 */
export function isReferee(): boolean {
  return inOffice && game.settings.get(SYSTEM_ID, "referee") === TAB_ID;
}

export async function takeOver(): Promise<void> {
  if (naming) return;
  [naming, inOffice] = [true, false];
  try {
    await game.settings.set(SYSTEM_ID, "referee", TAB_ID);
    await new Promise((resolve) => setTimeout(resolve, HANDOVER));
    inOffice = true;
  } finally {
    naming = false;
  }
}
