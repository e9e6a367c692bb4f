import type { CardData } from "../data/card.ts";
import { rulesetById } from "../data/chosen-ruleset.ts";
import { rulesOf } from "../data/loading.ts";
import { SYSTEM_ID } from "../host/system.ts";
import { turnKey } from "../rules/core/encounter.ts";
import type { Intent } from "../rules/core/intent.ts";
import { futilityOf, planAction } from "../rules/core/plans.ts";
import type { Plan, Ruleset, World } from "../rules/core/ruleset.ts";
import { type Text, UserError } from "../rules/core/text.ts";
import { existingActorAt, modelOf } from "./actors.ts";
import type { Card } from "./cards.ts";
import { waitingCards } from "./log.ts";

export function rulesetFor(intent: Intent): Ruleset {
  return modelOf(existingActorAt(intent.actor)).rules;
}

export function rulesetOfCard({ ruleset: id }: CardData): Ruleset {
  const ruleset = rulesetById(id);
  if (!ruleset) throw new UserError("BB.Card.unreadable");
  return rulesOf(ruleset);
}

/** Whether the user is to be told what rules it breaks, and asked, before any die is rolled. */
export function needsDecision({ violations = [], missing }: Plan): boolean {
  return (
    !missing && violations.length > 0 && game.settings.get(SYSTEM_ID, "ruleBreaking") === "ask"
  );
}

/** Refuses to end a turn whose end is under way already, and only waits for an answer. */
export function requireTurnFree({ using }: Intent, { encounter }: World, own?: Card): void {
  if (!encounter || using === "" || using !== turnKey(encounter)) return;
  const isEnding = waitingCards().some(
    ({ card, data: { venue, acts } }) =>
      card !== own &&
      encounter.id.endsWith(`.${venue.combat}`) &&
      acts.some(({ status, intent }) => status === "waiting" && intent.using === using),
  );
  if (isEnding) throw new UserError("BB.Problem.turnWaits");
}

export function refuseIfBlocked({ violations: [reason] = [] }: Plan): void {
  if (reason && game.settings.get(SYSTEM_ID, "ruleBreaking") === "block") {
    throw new UserError("BB.Problem.blocked", { reason });
  }
}

/** What an action lacks that no choice of target would supply, such as the weapon for it. */
export function lackOf(ruleset: Ruleset, world: World, intent: Intent): Text | undefined {
  const plan = planAction(ruleset, world, { ...intent, targets: [] });
  const missing = plan.missing === futilityOf(plan) ? undefined : plan.missing;
  if (!missing || !ruleset.actions[intent.action]?.targeted) return missing;
  // The actor stands in for a target, being the only one who is sure to be there.
  const targets = [{ ref: intent.actor, choices: {} }];
  const still = planAction(ruleset, world, { ...intent, targets }).missing;
  return still?.key === missing.key ? missing : undefined;
}
