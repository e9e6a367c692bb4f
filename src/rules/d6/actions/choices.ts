import { isActing } from "../../core/clock.ts";
import { writeCode } from "../../core/die-codes.ts";
import type { Choices } from "../../core/intent.ts";
import { Panel } from "../../core/panel.ts";
import { text, type Text } from "../../core/text.ts";
import { canAct, isConscious } from "../character.ts";
import type { Deed } from "../deeds.ts";
import { derive } from "../derive.ts";
import { poolFor } from "../describe.ts";
import { isDeclaring } from "../phases.ts";
import type { D6Fighter, D6World } from "../types.ts";

export const DIFFICULTIES: [number, number] = [0, 999];

export function panelFor(choices: Choices): Panel {
  return new Panel(choices, "D6.Choice", { addingTypes: [] });
}

export function readDifficulty(panel: Panel): number | null {
  return panel.optionalNumber("difficulty", DIFFICULTIES);
}

export function readMetres(panel: Panel): number | null {
  return panel.optionalNumber("metres", [0, 9999]);
}

/** Shows the code that the last of these deeds would roll, and gives the modifiers switched off. */
export function previewDeeds(
  panel: Panel,
  actor: D6Fighter,
  declared: Deed[],
  deed: Deed,
): string[] {
  const pool = poolFor(
    { ...actor, stats: derive({ ...actor.system, declared }, actor.items) },
    deed,
  );
  if (!pool) return [];
  const { terms } = panel.sum({ id: "roll", label: pool.label, write: writeCode }, pool.sum.terms);
  return terms.filter(({ omitted }) => omitted).map(({ id }) => id);
}

export function unableObjections({ name, system }: D6Fighter): Text[] {
  const state = text(`D6.Condition.${isConscious(system) ? "stunned" : system.wound}`);
  return canAct(system) ? [] : [text("D6.Objection.unable", { name, state })];
}

/** Declarations come at the start of the round, once, and in turn. */
export function timingObjections({ ref, name, system }: D6Fighter, { clock }: D6World): Text[] {
  if (!isDeclaring(clock)) return [text("D6.Objection.declaredOrder")];
  if (system.hasDeclared) return [text("D6.Objection.hasDeclared", { name })];
  return isActing(clock, ref) ? [] : [text("D6.Objection.notYet", { name })];
}
