import * as v from "valibot";
import { refSchema } from "../../../core/intent.ts";
import { note } from "../../../core/lines.ts";
import type { Modifier } from "../../../core/modifiers.ts";
import { type Text, text } from "../../../core/text.ts";
import { type ItemOf, itemsOfType, keyOf } from "../../model/items.ts";
import type { Skill } from "../../model/skills.ts";
import { trackPenalty } from "../../model/track.ts";
import type { SagaActor, SagaOutcome } from "../../model/types.ts";
import { defineStep } from "../step-table.ts";
import { violationIf } from "../violations.ts";

type Equipment = ItemOf<"equipment">;

/** The keys of the equipment that a use of a skill can call for. */
export type Kit = "medpac" | "medical-kit" | "surgery-kit" | "tool-kit";

export function supplies({ items }: SagaActor): Equipment[] {
  return itemsOfType(items, "equipment").filter(({ system }) => system.quantity > 0);
}

export function kitOf(owner: SagaActor, kit: Kit): Equipment | undefined {
  return supplies(owner).find((item) => keyOf(item) === kit);
}

export function needsKit(owner: SagaActor, kit: Kit): Text[] {
  return violationIf(!kitOf(owner, kit), "noKit", owner, { kit: text(`SAGA.Kit.${kit}`) });
}

/** Of several devices for a skill, the one in best repair is used. */
export function deviceFor({ items }: SagaActor, skill: Skill): Equipment | undefined {
  return itemsOfType(items, "equipment")
    .filter(({ system }) => system.equipped && system.usedFor.includes(skill))
    .toSorted((a, b) => a.system.step - b.system.step)[0];
}

export function wearOn(roller: SagaActor, skill: Skill): Modifier[] {
  const device = deviceFor(roller, skill);
  if (!device) return [];
  const label = text("SAGA.Modifier.device", { name: device.name });
  return [{ id: "device", label, value: trackPenalty(device.system.step) }];
}

export const useUp = defineStep(
  "useUp",
  { actor: refSchema, item: v.string() },
  ({ actor, item: id }, world): SagaOutcome => {
    const item = supplies(world.actor(actor)).find((each) => each.id === id);
    if (!item) return {};
    const left = item.system.quantity - 1;
    return {
      lines: [note(text("SAGA.Line.supplyUsed", { name: item.name, left }))],
      patch: { actor, items: [{ id, system: { quantity: left } }] },
    };
  },
);
