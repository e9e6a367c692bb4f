import { text, type Text } from "../../core/text.ts";
import { isOut } from "../creature.ts";
import { stepName } from "../track.ts";
import type { SagaFighter } from "../types.ts";

/** Why someone can do nothing at all, if that is so. */
export function cannotAct({ name, system }: SagaFighter): Text[] {
  if (!isOut(system)) return [];
  const state = system.dead ? text("SAGA.Condition.dead") : stepName(system.step, system.nature);
  return [text("SAGA.Objection.cannotAct", { name, state })];
}
