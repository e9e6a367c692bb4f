import type { Ref } from "../../core/intent.ts";
import { text } from "../../core/text.ts";
import { delayedBlows } from "../attack/delay-damage.ts";
import { affect } from "../steps/effects.ts";
import type { Step, StepOf } from "../steps/step.ts";
import { type Timed, timed, type TimedKind } from "../timed.ts";
import type { SagaOutcome, SagaWorld } from "../types.ts";

const LEAVE_SOMETHING: TimedKind[] = ["rage", "trance", "borrowed"];

/** What follows when these timed effects have been taken off someone, by time or by hand. */
export function afterEnding(actor: Ref, over: readonly Timed[]): Step[] {
  const own = over.filter(({ kind }) => LEAVE_SOMETHING.includes(kind));
  return [
    ...own.map((ended): Step => ({ type: "effectEnded", actor, ended })),
    ...delayedBlows(actor, over),
  ];
}

export function effectEnded(
  { actor, ended }: StepOf<"effectEnded">,
  world: SagaWorld,
): SagaOutcome {
  if (ended.kind === "borrowed") return { patch: { actor, loses: ended.detail } };
  if (ended.kind === "trance") return { patch: { actor, system: { helpless: false } } };
  const { name, system } = world.fighter(actor);
  if (system.dead) return {};
  const worn = timed("afterRage", { ends: "removed" });
  return {
    next: [
      affect(actor, [worn], text("SAGA.Line.wornOutByRage", { name })),
      { type: "shift", actor, steps: 1 },
    ],
  };
}
