import { SYSTEM_ID } from "../host/system.ts";
import { planAction } from "../rules/core/drive.ts";
import type { Intent } from "../rules/core/intent.ts";
import type { Plan, Ruleset, World } from "../rules/core/ruleset.ts";
import { Problem, type Text } from "../rules/core/text.ts";
import { existingActorAt, modelOf } from "./actors.ts";

export function rulesetFor(intent: Intent): Ruleset {
  return modelOf(existingActorAt(intent.actor)).ruleset;
}

export function refuseIfBlocked({ objections: [reason] = [] }: Plan): void {
  if (reason && game.settings.get(SYSTEM_ID, "blockIllegal")) {
    throw new Problem("BB.Problem.blocked", { reason });
  }
}

/** What an action lacks that no choice of target would supply, such as the weapon for it. */
export function lackOf(ruleset: Ruleset, world: World, intent: Intent): Text | undefined {
  const { missing } = planAction(ruleset, world, { ...intent, targets: [] });
  if (!missing || !ruleset.actions[intent.action]?.targeted) return missing;
  // The actor stands in for a target, being the only one who is sure to be there.
  const targets = [{ ref: intent.actor, choices: {} }];
  const still = planAction(ruleset, world, { ...intent, targets }).missing;
  return still?.key === missing.key ? missing : undefined;
}
