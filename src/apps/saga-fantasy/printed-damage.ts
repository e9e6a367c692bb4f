import { ItemModel } from "../../data/item-model.ts";
import { FantasyModel } from "../../data/saga-fantasy/fantasy-model.ts";
import { updateDocument } from "../../play/writes.ts";
import { hasNumber, parseFormula, writeFormula } from "../../rules/core/dice.ts";
import { commitPrintedDamage } from "../saga/layout.ts";
import type { Edited } from "../sheets/editing.ts";

/** Dice alone would be sized a second time, so a weapon that is not Medium keeps the whole formula. */
export async function commitSizedDamage(weapon: Edited, typed: string): Promise<void> {
  const [own, owner] = [weapon.system, weapon.parent?.system];
  const isSized =
    own instanceof ItemModel && "madeFor" in own.stored && own.stored.madeFor !== "medium";
  if (!isSized || !(owner instanceof FantasyModel && owner.stored.printedDamage))
    return commitPrintedDamage(weapon, typed);
  const damage = writeFormula(parseFormula(typed));
  await updateDocument(weapon, {
    "system.damage": hasNumber(damage) ? damage : `${damage}+0`,
    "system.overrides.damage": null,
  });
}
