import { updateDocument } from "../../play/writes.ts";
import { parseFormula, splitBonus } from "../../rules/core/dice.ts";
import type { Edited } from "../sheets/editing.ts";
import { template } from "../templates.ts";
import { isTag } from "../../host/dom.ts";

/** What Saga's creature sheets share with those of its fantasy variant. */
export const CREATURE_PARTS = {
  sheet: { template: template("saga/creature"), scrollable: [".bb-side", ".bb-scroll"] },
};

export function tabsOf(...ids: string[]): {
  primary: { tabs: { id: string }[]; initial: string; labelPrefix: string };
} {
  return {
    primary: { tabs: ids.map((id) => ({ id })), initial: "actions", labelPrefix: "BB.Tab" },
  };
}

export function holdsPrintedDamage(control: HTMLElement): control is HTMLInputElement {
  return isTag(control, "input") && control.hasAttribute("data-printed-damage");
}

/** Damage typed as a book prints it, such as "2d6+3", already has every bonus in it. */
export async function commitPrintedDamage(weapon: Edited, typed: string): Promise<void> {
  const { dice, bonus } = splitBonus(parseFormula(typed));
  await updateDocument(weapon, { "system.damage": dice, "system.overrides.damage": bonus });
}
