import { convertCard } from "./format-2-cards.ts";
import type { Migration } from "./migrate.ts";

/** Cards keep the receipts now. A document only notes the last few commits that reached it. */
function dropReceipts(system: Record<string, unknown>): void {
  if ("receipts" in system) system.receipts = [];
}

/** The launchers of the compendiums, by key, and what they are now reloaded from. */
const AMMUNITION: Record<string, string> = {
  flamethrower: "fuel",
  "grenade-launcher": "grenade",
  "missile-launcher": "missile",
  "light-concussion-missile": "concussionMissile",
  "medium-concussion-missile": "concussionMissile",
  "heavy-concussion-missile": "concussionMissile",
  "proton-torpedo": "torpedo",
};

function convertItem(system: Record<string, unknown>): void {
  dropReceipts(system);
  const key = String(system.key);
  if (system.ammunition === "none" && Object.hasOwn(AMMUNITION, key))
    system.ammunition = AMMUNITION[key];
}

export const FORMAT_2: Migration = {
  Actor: dropReceipts,
  Item: convertItem,
  ChatMessage: convertCard,
};
