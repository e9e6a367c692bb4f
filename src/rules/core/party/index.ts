import type { Rolling } from "../dice.ts";
import type { Action, OfferKind, World } from "../ruleset.ts";
import { askCheck } from "./asking.ts";
import { dealOut, harmOrHeal } from "./dealing.ts";
import { awardExperience, earn, splitCredits } from "./rewards.ts";
import type { PartyRules, PartyTypes } from "./rules.ts";
import type { PartyAction, PartyOutcome, PartyStep } from "./steps.ts";
import { give, giveUp, loot, takeIn } from "./trade.ts";

export const PARTY_OFFERS: Record<string, OfferKind> = {
  askedCheck: { name: "BB.Party.Offer.name", fallback: "always", formality: true, aside: true },
};

/** `own` are the ruleset's actions, among which are the checks that the GM can ask for. */
export function partyActions<T extends PartyTypes>(
  rules: PartyRules<T>,
  own: Record<string, Action<T>>,
): Record<string, PartyAction<T>> {
  return {
    askCheck: askCheck(rules, own),
    awardExperience: awardExperience(rules),
    splitCredits: splitCredits(rules),
    give: give(rules),
    loot: loot(rules),
    harmOrHeal: harmOrHeal(rules),
  };
}

// prettier-ignore
export function* runPartyStep<T extends PartyTypes>(rules: PartyRules<T>, step: PartyStep, world: World<T>): Rolling<PartyOutcome<T>> {
  switch (step.type) {
    case "earn": return earn(rules, step, world);
    case "countReward": return { patch: { actor: step.actor, system: { ...world.fighter(step.actor).system, rewarded: true } } };
    case "takeIn": return takeIn(rules, step, world);
    case "giveUp": return giveUp(step, world);
    case "dealOut": return yield* dealOut(rules, step, world);
  }
}
