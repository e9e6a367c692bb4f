import * as v from "valibot";
import { type Ref, refSchema } from "../../core/intent.ts";
import type { Step } from "../../core/steps.ts";
import { lift } from "../condition-changes.ts";
import { type Held, heldBy } from "../held.ts";
import { defineStep } from "../step-table.ts";
import type { FifthOutcome, FifthWorld } from "../types.ts";

/** The `detail` of a caster's mark until every attack and save of the power has been rolled. */
export const UNDECIDED = "undecided";

/** Steps for the casters who were keeping up any of these conditions. */
export function checkCasters(conditions: Held[]): Step[] {
  return [...new Set(conditions.map(({ sustainedBy }) => sustainedBy))]
    .filter(Boolean)
    .map((actor) => checkConcentration({ actor }));
}

/**
 * Concentration ends once its power affects nobody who is alive.
 * `decided` names a power whose attacks and saves have now all been rolled.
 */
export const checkConcentration = defineStep(
  "checkConcentration",
  { actor: refSchema, decided: v.optional(v.string()) },
  ({ actor, decided }, world): FifthOutcome => {
    if (!world.has(actor)) return {};
    const caster = world.actor(actor);
    const [mark] = heldBy(caster, "concentrating");
    if (!mark) return {};
    // A power's last save may be answered after its caster has gone on to another.
    if (decided === undefined ? mark.detail === UNDECIDED : decided !== mark.name) return {};

    const affected = sustained(actor, world).filter(
      ({ bearer }) => !world.actor(bearer).system.dead,
    );
    if (affected.length === 0) return { next: [lift(actor, "concentrating")] };
    const conditions = caster.system.conditions.map((each) =>
      each === mark ? { ...mark, detail: "", targets: affected.map(({ bearer }) => bearer) } : each,
    );
    return { patch: { actor, system: { conditions } } };
  },
);

export function endSustained(caster: Ref, world: FifthWorld): Step[] {
  return sustained(caster, world).map(({ bearer, id, other }) => lift(bearer, id, other));
}

function sustained(caster: Ref, world: FifthWorld): (Held & { bearer: Ref })[] {
  return [...new Set([caster, ...world.roster()])].flatMap((bearer) =>
    world
      .actor(bearer)
      .system.conditions.filter(({ sustainedBy }) => sustainedBy === caster)
      .map((each) => ({ ...each, bearer })),
  );
}
