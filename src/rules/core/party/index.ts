import type { Action, OfferKind, World } from "../ruleset.ts";
import type { StepTable } from "../steps.ts";
import { askCheck } from "./asking.ts";
import { dealOut, harmOrHeal, runDealOut } from "./dealing.ts";
import {
  awardExperience,
  earn,
  splitCredits,
  countReward,
  runCountReward,
  runEarn,
} from "./rewards.ts";
import type { PartyRules, PartyTypes } from "./rules.ts";
import { give, giveUp, loot, takeIn, runGiveUp, runTakeIn } from "./trade.ts";

export const PARTY_OFFERS: Record<string, OfferKind> = {
  askedCheck: { name: "BB.Party.Offer.name", fallback: "always", formality: true, aside: true },
};

/** `own` are the ruleset's actions, among which are the checks that the GM can ask for. */
export function partyActions<T extends PartyTypes>(
  rules: PartyRules<T>,
  own: Record<string, Action<T>>,
): Record<string, Action<T>> {
  return {
    askCheck: askCheck(rules, own),
    awardExperience: awardExperience(rules),
    splitCredits: splitCredits(rules),
    give: give(rules),
    loot: loot(rules),
    harmOrHeal: harmOrHeal(rules),
  };
}

/** Gives a game the party's steps. */
export function implementPartySteps<T extends PartyTypes>(
  steps: StepTable<T>,
  rulesIn: (world: World<T>) => PartyRules<T>,
): void {
  steps.implement(earn, (step, world) => runEarn(rulesIn(world), step, world));
  steps.implement(countReward, runCountReward);
  steps.implement(takeIn, (step, world) => runTakeIn(rulesIn(world), step, world));
  steps.implement(giveUp, runGiveUp);
  steps.implement(dealOut, (step, world) => runDealOut(rulesIn(world), step, world));
}
