import type { Rolling } from "../../core/dice.ts";
import { initiative } from "../../core/initiative.ts";
import type { Intent } from "../../core/intent.ts";
import { runPartyStep } from "../../core/party/index.ts";
import { PARTY_STEPS } from "../../core/party/steps.ts";
import { isAmong } from "../../core/steps.ts";
import { Problem } from "../../core/text.ts";
import { advance, beginTurn } from "../../core/turn-order.ts";
import { record } from "../budget.ts";
import { fifthParty } from "../party.ts";
import type { FifthOutcome, FifthWorld } from "../types.ts";
import { aftermath, change } from "./change.ts";
import { checkConcentration } from "./concentration.ts";
import { deathSave, die, stabilize } from "./death.ts";
import { deal, harm, reduce, wound } from "./harm.ts";
import { buffer, heal } from "./healing.ts";
import { carryOn, opportunity, threaten } from "./opportunity.ts";
import { expend, spendPoints } from "./points.ts";
import { takeRest } from "./rest.ts";
import { checkHolds, push } from "./space.ts";
import { rollToHide, rollToSearch } from "./stealth.ts";
import type { Step } from "./step.ts";
import { land, strike } from "./strike.ts";
import { contest, takeTest } from "./tests.ts";
import { callWithDeathSaves, FIFTH_TURNS } from "./turns.ts";
import { unleash } from "./unleash.ts";

export function* run(step: Step, world: FifthWorld): Rolling<FifthOutcome> {
  if (isAmong(PARTY_STEPS, step))
    return yield* runPartyStep(fifthParty(world.settings.edition.terms), step, world);
  // prettier-ignore
  switch (step.type) {
    case "say": return { lines: step.lines, ...(step.verdict && { verdict: step.verdict }) };
    case "ask": return { offer: step.offer };
    case "each": return { branches: step.branches };
    case "special": return yield* runSpecial(step.intent, world);

    case "strike": return yield* strike(step, world);
    case "land": return yield* land(step, world);
    case "unleash": return yield* unleash(step, world);
    case "threaten": return threaten(step, world);
    case "opportunity": return opportunity(step, world);
    case "carryOn": return carryOn(step, world);
    case "test": return yield* takeTest(step, world);
    case "contest": return yield* contest(step, world);
    case "hide": return yield* rollToHide(step, world);
    case "search": return yield* rollToSearch(step, world);

    case "deal": return yield* deal(step);
    case "harm": return harm(step, world);
    case "reduce": return yield* reduce(step, world);
    case "wound": return wound(step, world);
    case "heal": return heal(step, world);
    case "buffer": return buffer(step, world);
    case "deathSave": return yield* deathSave(step, world);
    case "stabilize": return yield* stabilize(step, world);
    case "die": return die(world.fighter(step.actor));
    case "rest": return yield* takeRest(step, world);

    case "change": return change(step, world);
    case "aftermath": return aftermath(step, world);
    case "checkConcentration": return checkConcentration(step, world);
    case "spend": return spendPoints(step, world);
    case "expend": return expend(step, world);
    case "refit": return { patch: { actor: step.actor, items: [{ id: step.item, system: step.changes }] } };

    case "walk": return { patch: { actor: step.actor, moves: { from: step.from, to: step.to } } };
    case "push": return push(step, world);
    case "checkHolds": return checkHolds(step, world);

    case "pay": return record(step, world);
    case "refresh": return { patch: { actor: step.actor, system: { spent: [] } } };
    case "initiative": return yield* initiative(FIFTH_TURNS, step, world);
    case "advance": return advance(step, world);
    case "beginTurn": return beginTurn(FIFTH_TURNS, step, world);
    case "callTurn": return callWithDeathSaves(step, world);
  }
}

function runSpecial(intent: Intent, world: FifthWorld): Rolling<FifthOutcome> {
  const procedure = world.settings.edition.specials[intent.action];
  if (!procedure) throw new Problem("BB.Problem.unknownAction", { action: intent.action });
  return procedure(intent, world);
}
