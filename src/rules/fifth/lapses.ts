import * as v from "valibot";
import type { Lapse } from "../core/ruleset.ts";
import { text } from "../core/text.ts";
import { hasReaction } from "./budget.ts";
import { has } from "./held.ts";
import { isDying } from "./steps/death.ts";
import type { FifthActor, FifthWorld } from "./types.ts";
import { about } from "./words.ts";

const REACTIONS = ["opportunity", "reduce", "leapClear"];

/** A save against a power that only its caster's concentration keeps up. */
const sustainedSchema = v.object({
  options: v.tuple([v.object({ steps: v.tuple([v.object({ sustainedBy: v.string() })]) })]),
});

/** Why an offer that has stood open for a while no longer applies. */
export function lapseOf(offer: { kind: string }, to: FifthActor, world: FifthWorld): Lapse | null {
  const { kind } = offer;
  const { name, system } = to;
  if (REACTIONS.includes(kind))
    return hasReaction(to, world) ? null : { why: about(to, "noReaction"), declines: true };
  if (kind === "guard" && !has(to, "guarding"))
    return { why: about(to, "noGuard"), declines: true };
  if (system.dead) return { why: text("BB.Lapse.dead", { name }), declines: false };
  if (kind === "deathSave" && !isDying(to)) return { why: about(to, "notDying"), declines: false };
  if (kind === "concentration" && !has(to, "concentrating"))
    return { why: about(to, "notConcentrating"), declines: false };
  return v.is(sustainedSchema, offer)
    ? powerLapse(offer.options[0].steps[0].sustainedBy, world)
    : null;
}

function powerLapse(caster: string, world: FifthWorld): Lapse | null {
  const lasts = world.has(caster) && has(world.actor(caster), "concentrating");
  return lasts ? null : { why: text("FIFTH.Line.powerOver"), declines: false };
}
