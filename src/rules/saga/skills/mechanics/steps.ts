import * as v from "valibot";
import { roll, type Rolling } from "../../../core/dice.ts";
import { type Ref, refSchema } from "../../../core/intent.ts";
import { type Line, note, rollLine } from "../../../core/lines.ts";
import type { Step } from "../../../core/steps.ts";
import { text } from "../../../core/text.ts";
import { setVitals } from "../../combat/damage/vitals.ts";
import { defineFeature } from "../../combat/events.ts";
import { addLine } from "../../combat/lines.ts";
import { mark, marksOf, unmarked } from "../../combat/marks.ts";
import { type Breakable, buildOf } from "../../combat/objects.ts";
import { prefaced } from "../../combat/outcomes.ts";
import { defineStep } from "../../combat/step-table.ts";
import { type Creature, hasPersistentCondition } from "../../model/creature.ts";
import { itemsOfType } from "../../model/items.ts";
import { sum } from "../../model/modifiers.ts";
import type { TimedEffect } from "../../model/timed.ts";
import { LAST_STEP, stepName } from "../../model/track.ts";
import type { SagaActor, SagaOutcome, SagaWorld } from "../../model/types.ts";
import { levelOf } from "../medicine/steps.ts";

const RIGGED_STEPS = 2;

interface Subject {
  actor: Ref;
  item: string | null;
}

export function breakables({ items }: SagaActor): Breakable[] {
  return [...itemsOfType(items, "weapon"), ...itemsOfType(items, "equipment")];
}

function* rollMending(mechanic: Ref): Rolling<{ amount: number; lines: Line[] }> {
  const rolled = yield* roll("mending", mechanic, { dice: [{ count: 1, sides: 8 }], flat: 0 });
  return {
    amount: rolled.total,
    lines: [rollLine(mechanic, text("SAGA.Action.repair"), rolled, sum([]))],
  };
}

/** Gives hit points to a machine or to a carried item, and moves it on the track. `also` is for the actor. */
function restore(
  { actor, item: id }: Subject,
  world: SagaWorld,
  amount: number,
  moved: (step: number) => number,
  also: Partial<Creature>,
): SagaOutcome {
  const owner = world.actor(actor);
  const { system } = owner;
  if (id === null) {
    if (system.dead)
      return { lines: [note(text("SAGA.Line.pastRepair", { name: owner.name }), "warning")] };
    return setVitals(owner, { hp: system.hp.value + amount, step: moved(system.step) }, also);
  }
  const item = breakables(owner).find((each) => each.id === id);
  if (!item) return { patch: { actor, system: also } };
  const hpLost = Math.max(0, item.system.hpLost - amount);
  const step = Math.max(0, moved(item.system.step));
  const args = { name: item.name, hp: buildOf(item).hp - hpLost, state: stepName(step, "object") };
  return {
    lines: [note(text("SAGA.Line.itemState", args))],
    patch: { actor, system: also, items: [{ id, system: { hpLost, step } }] },
  };
}

function unrigged({ actor, item }: Subject, world: SagaWorld): TimedEffect[] {
  return unmarked(world.actor(actor).system, "juryRigged", ({ detail }) => detail === (item ?? ""));
}

export const beRepaired = defineStep(
  "repair",
  { actor: refSchema, item: v.nullable(v.string()), mechanic: refSchema, resetsTrack: v.boolean() },
  function* (step, world): Rolling<SagaOutcome> {
    const owner = world.actor(step.actor);
    const itself = step.item === null;
    const { amount, lines } =
      itself && owner.system.nature === "droid"
        ? { amount: levelOf(owner), lines: [] }
        : yield* rollMending(step.mechanic);
    const moved = (at: number): number => (step.resetsTrack ? 0 : Math.min(at, LAST_STEP - 1));
    const also = {
      timed: unrigged(step, world),
      ...(itself && { persistent: [], injured: false }),
    };
    if (itself && hasPersistentCondition(owner.system))
      lines.push(note(text("SAGA.Line.faultsEnded"), "success"));
    return prefaced(lines, restore(step, world, amount, moved, also));
  },
);

export const beRigged = defineStep(
  "juryRig",
  { actor: refSchema, item: v.nullable(v.string()), mechanic: refSchema },
  function* (step, world): Rolling<SagaOutcome> {
    const { amount, lines } = yield* rollMending(step.mechanic);
    const source =
      breakables(world.actor(step.actor)).find(({ id }) => id === step.item)?.name ?? "";
    const rig = mark("juryRigged", { source, detail: step.item ?? "", ends: "encounter" });
    const outcome = restore(step, world, amount, (at) => at - RIGGED_STEPS, {
      timed: [...unrigged(step, world), rig],
    });
    return { ...prefaced(lines, outcome), next: [addLine("rigHolds", {})] };
  },
);

/** What was jury-rigged gives out when the encounter ends. */
function failingRigs({ ref: actor, system }: SagaActor): Step[] {
  return marksOf(system, "juryRigged").map(({ detail }) =>
    rigFails({
      actor,
      item: detail || null,
    }),
  );
}

export const rigFails = defineStep(
  "rigFails",
  { actor: refSchema, item: v.nullable(v.string()) },
  (step, world): SagaOutcome => {
    return restore(step, world, 0, () => LAST_STEP, { timed: unrigged(step, world) });
  },
);

defineFeature("juryRig", {
  onEffectsEnd: ({ bearer, ended, cause }) =>
    cause === "time"
      ? failingRigs({ ...bearer, system: { ...bearer.system, timed: [...ended] } })
      : [],
});
