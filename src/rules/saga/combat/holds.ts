import * as v from "valibot";
import { type Ref, refSchema } from "../../core/intent.ts";
import { note } from "../../core/lines.ts";
import type { Step } from "../../core/steps.ts";
import { text } from "../../core/text.ts";
import { timed, timedOf, without } from "../model/timed.ts";
import type { SagaActor, SagaOutcome, SagaWorld } from "../model/types.ts";
import { defineStep } from "./step-table.ts";
import { affect } from "./timed-effects.ts";

export function takeHold(
  holder: SagaActor,
  victim: SagaActor,
  kind: "grabbed" | "grappled",
): Step[] {
  const holding = timed("holding", { source: victim.name, other: victim.ref, ends: "encounter" });
  const held = timed(kind, { source: holder.name, other: holder.ref, ends: "encounter" });
  return [
    letGo({ actor: holder.ref, quietly: true }),
    affect(holder.ref, [holding]),
    affect(victim.ref, [held], text(`SAGA.Line.${kind}`, { name: victim.name })),
  ];
}

/** The holder's half of ending a hold. */
export const letGo = defineStep(
  "letGo",
  { actor: refSchema, quietly: v.optional(v.boolean()) },
  ({ actor, quietly }, world): SagaOutcome => {
    const { name, system } = world.actor(actor);
    const holds = timedOf(system, "holding");
    return {
      lines: quietly
        ? []
        : holds.map(({ source }) => note(text("SAGA.Line.letsGo", { name, foe: source }))),
      patch: { actor, system: { timed: without(system, "holding") } },
      next: holds
        .filter(({ other }) => world.has(other))
        .map(({ other }) => release({ actor: other, holders: [actor] })),
    };
  },
);

/** The victim's half. */
export const release = defineStep(
  "release",
  { actor: refSchema, holders: v.array(refSchema) },
  ({ actor, holders }, world): SagaOutcome => {
    const { system } = world.actor(actor);
    const ended = timedOf(system, "grabbed", "grappled", "pinned").filter(({ other }) =>
      holders.includes(other),
    );
    return {
      patch: { actor, system: { timed: system.timed.filter((each) => !ended.includes(each)) } },
    };
  },
);

/** Frees a victim from these holders, on both sides. */
export function breakHolds(victim: Ref, holders: Ref[], world: SagaWorld): Step[] {
  const present = holders.filter((holder) => world.has(holder));
  return [release({ actor: victim, holders }), ...present.map((actor): Step => letGo({ actor }))];
}
