import type { Lapse } from "../core/ruleset.ts";
import { text } from "../core/text.ts";
import { hasReaction } from "./budget.ts";
import { has } from "./held.ts";
import { isDying } from "./steps/death.ts";
import type { FifthFighter, FifthWorld } from "./types.ts";
import { about } from "./words.ts";

const REACTIONS = ["opportunity", "reduce", "leapClear"];

/** Why an offer that has stood open for a while no longer applies. */
export function lapseOf(
  { kind }: { kind: string },
  to: FifthFighter,
  world: FifthWorld,
): Lapse | null {
  const { name, system } = to;
  if (REACTIONS.includes(kind))
    return hasReaction(to, world) ? null : { why: about(to, "noReaction"), declines: true };
  if (kind === "guard" && !has(to, "guarding"))
    return { why: about(to, "noGuard"), declines: true };
  if (system.dead) return { why: text("BB.Lapse.dead", { name }), declines: false };
  if (kind === "deathSave" && !isDying(to)) return { why: about(to, "notDying"), declines: false };
  if (kind === "concentration" && !has(to, "concentrating"))
    return { why: about(to, "notConcentrating"), declines: false };
  return null;
}
