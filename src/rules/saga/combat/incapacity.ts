import { type Text, text } from "../../core/text.ts";
import { conditionName, isOut } from "../model/creature.ts";
import { hasTimed } from "../model/timed.ts";
import type { SagaActor } from "../model/types.ts";

/** Why someone can do nothing at all, if that is so. */
export function cannotAct({ name, system }: SagaActor): Text[] {
  if (hasTimed(system, "pinned"))
    return [text("SAGA.Objection.cannotAct", { name, state: text("SAGA.Condition.pinned") })];
  if (!isOut(system)) return [];
  const state = conditionName(system);
  return [text("SAGA.Objection.cannotAct", { name, state })];
}
