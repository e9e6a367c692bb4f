import { SYSTEM_ID } from "../host/system.ts";
import type { Intent } from "../rules/core/intent.ts";
import type { Plan, Ruleset } from "../rules/core/ruleset.ts";
import { Problem } from "../rules/core/text.ts";
import { existingActorAt, modelOf } from "./actors.ts";

export function rulesetFor(intent: Intent): Ruleset {
  return modelOf(existingActorAt(intent.actor)).ruleset;
}

export function refuseIfBlocked({ objections: [reason] = [] }: Plan): void {
  if (reason && game.settings.get(SYSTEM_ID, "blockIllegal")) {
    throw new Problem("BB.Problem.blocked", { reason });
  }
}
