import type { Ref } from "../../core/intent.ts";
import { heldBy, lift, type Held } from "../held.ts";
import type { FifthOutcome, FifthWorld } from "../types.ts";
import type { Step, StepOf } from "./step.ts";

/** The `detail` of a caster's mark until every attack and save of the power has been rolled. */
export const UNDECIDED = "undecided";

/** Steps for the casters who were keeping up any of these conditions. */
export function checkCasters(conditions: Held[]): Step[] {
  return [...new Set(conditions.map(({ sustainedBy }) => sustainedBy))]
    .filter(Boolean)
    .map((actor) => ({ type: "checkConcentration", actor }));
}

/** Concentration ends once its power affects nobody who is alive. */
export function checkConcentration(
  { actor, decided }: StepOf<"checkConcentration">,
  world: FifthWorld,
): FifthOutcome {
  if (!world.has(actor)) return {};
  const caster = world.fighter(actor);
  const [mark] = heldBy(caster, "concentrating");
  if (!mark) return {};
  // A power's last save may be answered after its caster has gone on to another.
  if (decided === undefined ? mark.detail === UNDECIDED : decided !== mark.name) return {};

  const affected = sustained(actor, world).filter(
    ({ bearer }) => !world.fighter(bearer).system.dead,
  );
  if (affected.length === 0) return { next: [lift(actor, "concentrating")] };
  const conditions = caster.system.conditions.map((each) =>
    each === mark ? { ...mark, detail: "", targets: affected.map(({ bearer }) => bearer) } : each,
  );
  return { patch: { actor, system: { conditions } } };
}

export function endSustained(caster: Ref, world: FifthWorld): Step[] {
  return sustained(caster, world).map(({ bearer, id, other }) => lift(bearer, id, other));
}

function sustained(caster: Ref, world: FifthWorld): (Held & { bearer: Ref })[] {
  return [...new Set([caster, ...world.roster()])].flatMap((bearer) =>
    world
      .fighter(bearer)
      .system.conditions.filter(({ sustainedBy }) => sustainedBy === caster)
      .map((each) => ({ ...each, bearer })),
  );
}
