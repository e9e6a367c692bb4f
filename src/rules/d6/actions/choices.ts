import { ActionForm } from "../../core/action-form.ts";
import { writeCode } from "../../core/die-codes.ts";
import { isActing } from "../../core/encounter.ts";
import type { Choices } from "../../core/intent.ts";
import { text, type Text } from "../../core/text.ts";
import { canAct, isConscious } from "../character.ts";
import type { Declaration } from "../declaration.ts";
import { derive } from "../derive.ts";
import { poolFor } from "../describe.ts";
import { isDeclaring } from "../phases.ts";
import type { D6Actor, D6World } from "../types.ts";

export const DIFFICULTIES: [number, number] = [0, 999];

export function formFor(choices: Choices): ActionForm {
  return new ActionForm(choices, "D6.Choice", { addingTypes: [] });
}

export function readDifficulty(form: ActionForm): number | null {
  return form.optionalNumber("difficulty", DIFFICULTIES);
}

export function readMetres(form: ActionForm): number | null {
  return form.optionalNumber("metres", [0, 9999]);
}

/** Shows the code that the last of these declared actions would roll, and gives the modifiers switched off. */
export function previewDeeds(
  form: ActionForm,
  actor: D6Actor,
  declared: Declaration[],
  deed: Declaration,
): string[] {
  const pool = poolFor(
    { ...actor, stats: derive({ ...actor.system, declared }, actor.items) },
    deed,
  );
  if (!pool) return [];
  const { terms } = form.sum({ id: "roll", label: pool.label, write: writeCode }, pool.sum.terms);
  return terms.filter(({ omitted }) => omitted).map(({ id }) => id);
}

export function unableViolations({ name, system }: D6Actor): Text[] {
  const state = text(`D6.Condition.${isConscious(system) ? "stunned" : system.wound}`);
  return canAct(system) ? [] : [text("D6.Objection.unable", { name, state })];
}

/** Declarations come at the start of the round, once, and in turn. */
export function timingViolations({ ref, name, system }: D6Actor, { encounter }: D6World): Text[] {
  if (!isDeclaring(encounter)) return [text("D6.Objection.declaredOrder")];
  if (system.hasDeclared) return [text("D6.Objection.hasDeclared", { name })];
  return isActing(encounter, ref) ? [] : [text("D6.Objection.notYet", { name })];
}
