import type { Rolling } from "../../core/dice.ts";
import { runPartyStep } from "../../core/party/index.ts";
import { PARTY_STEPS } from "../../core/party/steps.ts";
import { isAmong } from "../../core/steps.ts";
import { NEW_SEGMENT } from "../character.ts";
import { D6_PARTY } from "../party.ts";
import type { D6Outcome, D6World } from "../types.ts";
import { carryOut } from "./act.ts";
import { addDeclaration, callDeclarer, finishDeclaring, useForce } from "./declarations.ts";
import { blast, escapeBlast } from "./grenades.ts";
import { heal, mend } from "./medpacs.ts";
import { order } from "./order.ts";
import { offerReactions } from "./prompts.ts";
import { react, takeReactions } from "./reactions.ts";
import { beginRound, endRound, endSegment, refresh } from "./round.ts";
import { openSegment, release } from "./segment.ts";
import type { Step } from "./step.ts";
import { resist, rollForDeath, takeWound } from "./wounds.ts";

export function* run(step: Step, world: D6World): Rolling<D6Outcome> {
  const outcome = begin(step, world);
  return Symbol.iterator in outcome ? yield* outcome : outcome;
}

/** A step that rolls no dice gives its outcome at once. */
// prettier-ignore
function begin(step: Step, world: D6World): D6Outcome | Rolling<D6Outcome> {
  if (isAmong(PARTY_STEPS, step)) return runPartyStep(D6_PARTY, step, world);
  switch (step.type) {
    case "declare": return addDeclaration(step, world);
    case "finishDeclaring": return finishDeclaring(step, world);
    case "callDeclarer": return callDeclarer(world);
    case "endSegment": return endSegment(step, world);
    case "endRound": return endRound(world);
    case "beginRound": return beginRound(world);
    case "refresh": return refresh(step, world);

    case "segment": return openSegment(step, world);
    case "offerReactions": return offerReactions(step, world);
    case "watchOut": return { patch: { actor: step.actor, system: { wary: true } } };
    case "reactions": return takeReactions(step);
    case "react": return react(step, world);
    case "order": return order(step, world);
    case "takeUp": return { branches: [{ about: step.attempt.actor, steps: [{ ...step, type: "act" }] }] };
    case "act": return carryOut(step, world);
    case "release": return release(step, world);
    case "lapse": return { patch: { actor: step.actor, system: NEW_SEGMENT } };

    case "blast": return blast(step, world);
    case "escape": return escapeBlast(step, world);
    case "resist": return resist(step, world);
    case "wound": return takeWound(step, world);
    case "heal": return heal(step, world);
    case "mend": return mend(step, world);
    case "deathRoll": return rollForDeath(step, world);
    case "useForce": return useForce(step, world);
    case "shift": return { patch: { actor: step.actor, moves: { from: step.from, to: step.to } } };
  }
}
