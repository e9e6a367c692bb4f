import type { Rolling } from "../../core/dice.ts";
import { runPartyStep } from "../../core/party/index.ts";
import { PARTY_STEPS } from "../../core/party/steps.ts";
import { isAmong } from "../../core/steps.ts";
import { run } from "../../saga/steps/run.ts";
import { fromSaga, sagaWorld } from "../border.ts";
import { applyMarks } from "../marks.ts";
import { FANTASY_PARTY } from "../party.ts";
import type { FantasyOutcome, FantasyWorld } from "../types.ts";
import { afflict, mend } from "./abilities.ts";
import { castSpell } from "./cast.ts";
import { fantasyHarm } from "./harm.ts";
import { rollFeint, takeItem } from "./maneuvers.ts";
import { slipPast, walkAway } from "./passage.ts";
import { regenerate, resumeRegeneration, suspendRegeneration } from "./regeneration.ts";
import { doze, fallAsleep, rouse } from "./sleep.ts";
import type { FantasyStep } from "./step.ts";
import { fantasyStrike, pierce } from "./strike.ts";
import { fantasyAdvance, fantasyBeginTurn, fantasyCallTurn } from "./turns.ts";
import { warded } from "./ward.ts";

export function* runFantasy(step: FantasyStep, world: FantasyWorld): Rolling<FantasyOutcome> {
  if (isAmong(PARTY_STEPS, step)) return yield* runPartyStep(FANTASY_PARTY, step, world);
  // prettier-ignore
  switch (step.type) {
    // Saga's steps that go differently here
    case "strike": return yield* fantasyStrike(step, world);
    case "harm": return fantasyHarm(step, world);
    case "tumble": return yield* slipPast(step, world);
    case "walk": return walkAway(step, world);
    case "advance": return fantasyAdvance(step, world);
    case "beginTurn": return fantasyBeginTurn(step, world);
    case "callTurn": return fantasyCallTurn(step, world);

    // This game's own
    case "mark": return applyMarks(step, world);
    case "warded": return warded(step, world);
    case "pierce": return yield* pierce(step, world);
    case "ask": return { offer: step.offer };
    case "feint": return yield* rollFeint(step, world);
    case "steal": return takeItem(step, world);
    case "receive": return { patch: { actor: step.actor, gains: step.item } };
    case "cast": return yield* castSpell(step, world);
    case "report": return { lines: step.lines, ...(step.verdict && { verdict: step.verdict }) };
    case "afflict": return yield* afflict(step, world);
    case "mend": return mend(step, world);
    case "suspendRegeneration": return suspendRegeneration(step, world);
    case "resumeRegeneration": return resumeRegeneration(step, world);
    case "regenerate": return regenerate(step, world);
    case "sleep": return fallAsleep(step, world);
    case "doze": return doze(step, world);
    case "rouse": return rouse(step, world);
    case "setRefooting": return { patch: { actor: step.actor, system: { refooting: step.state } } };

    default: return fromSaga(yield* run(step, sagaWorld(world)), world);
  }
}
