import { convertCard } from "./format-2-cards.ts";
import { convertEffects } from "./format-2-effects.ts";
import { castByOwner, joinDamageBonuses, nameAmmunition } from "./format-2-items.ts";
import type { Migration } from "./migrate.ts";

/** Cards keep the receipts now. A document only notes the last few commits that reached it. */
function dropReceipts(system: Record<string, unknown>): void {
  if ("receipts" in system) system.receipts = [];
}

export const FORMAT_2: Migration = {
  Actor(system) {
    dropReceipts(system);
    convertEffects(system);
  },
  Item(system) {
    dropReceipts(system);
    castByOwner(system);
    joinDamageBonuses(system);
    nameAmmunition(system);
    convertEffects(system);
  },
  ChatMessage(system) {
    convertCard(system);
    convertEffects(system);
  },
};
