import { isPreview, type Act, type CardData, type Status } from "../../data/card.ts";
import { receiptKey, type Receipt } from "../../data/receipts.ts";
import { SYSTEM_ID } from "../../host/system.ts";
import type { Rolling } from "../../rules/core/dice.ts";
import { drive, planAction, type Driven } from "../../rules/core/drive.ts";
import { openOffers, type Progress } from "../../rules/core/progress.ts";
import type { Ruleset, World } from "../../rules/core/ruleset.ts";
import { Problem } from "../../rules/core/text.ts";
import { headingOf } from "../cards.ts";
import { unaskedAnswer } from "../offers.ts";
import { requireAuthority } from "../permissions.ts";
import { refuseIfBlocked, rulesetFor } from "../plans.ts";
import { worldWithout } from "../rewind.ts";
import { snapshot } from "../snapshot.ts";
import { receiptsAt } from "../stores.ts";

export interface Rerun {
  acts: Act[];
  /** The changes to make, in order. */
  receipts: Receipt[];
}

/** Runs a card's unfinished actions against the world as it is now. Nothing is written. */
export function* rerun(card: string, data: CardData): Rolling<Rerun> {
  const result: Rerun = { acts: [], receipts: [] };
  const worlds = new Map<Ruleset, World>();

  for (const [index, act] of data.acts.entries()) {
    try {
      const due = act.status === "pending" || act.status === "answered";
      result.acts.push(due ? yield* runAct(act, index) : act);
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      const log = isPreview(act) ? [] : act.log;
      result.acts.push({ ...act, log, status: "failed", problem: error.reason });
    }
  }
  return result;

  function* runAct(stored: Act, index: number): Rolling<Act> {
    const ruleset = rulesetFor(stored.intent);
    const world = worlds.get(ruleset) ?? worldBehind(ruleset, card, data);
    const act =
      stored.status === "pending" ? admit(stored, data.requester, ruleset, world) : stored;

    const withheld = stored.status === "pending" && withheldAs(act, ruleset);
    if (withheld) {
      const preview = yield* drive(ruleset, world, act);
      return { ...act, ...preview.progress, status: withheld };
    }
    const { progress, edits, world: after } = yield* driveByHabit(ruleset, world, act);
    const { attempt } = act;
    const receipts = edits.map((edit) => ({
      ...edit,
      scene: data.venue.scene,
      card,
      act: index,
      attempt,
      undone: false,
    }));
    worlds.set(ruleset, after);
    result.receipts.push(...receipts);
    const status = openOffers(progress).length > 0 ? "waiting" : "applied";
    return { ...act, ...progress, status, receipts: [...act.receipts, ...receipts] };
  }
}

/**
 * The world as the card last knew it. If a referee died between writing to an actor and writing to
 * the card, those steps run again, and they must find what they found the first time.
 */
function worldBehind(ruleset: Ruleset, card: string, { acts, venue }: CardData): World {
  const copied = new Set(acts.flatMap(({ receipts }) => receipts.map(receiptKey)));
  return worldWithout(ruleset, snapshot(ruleset, venue), (place) =>
    receiptsAt(place).filter((each) => each.card === card && !copied.has(receiptKey(each))),
  );
}

/** Of what the clicking client worked out, only the intent and the dice are kept. */
function admit(act: Act, requester: string, ruleset: Ruleset, world: World): Act {
  const plan = planAction(ruleset, world, act.intent);
  const user = game.users.get(requester);
  if (!user) throw new Problem("BB.Problem.userGone");
  requireAuthority(user, ruleset, act.intent, plan);
  if (!act.confirmed) refuseIfBlocked(plan);
  return { ...act, heading: headingOf(act.intent, plan, world), log: [], answers: [] };
}

function withheldAs({ confirmed, intent }: Act, { actions }: Ruleset): Status | null {
  const automation = game.settings.get(SYSTEM_ID, "automation");
  if (confirmed || automation === "apply" || actions[intent.action]?.keepsTime) return null;
  return automation === "confirm" ? "held" : "unapplied";
}

/** Drives on through every offer that needs no asking. */
function* driveByHabit(ruleset: Ruleset, world: World, start: Progress): Rolling<Driven> {
  const driven = yield* drive(ruleset, world, start);
  const answers = openOffers(driven.progress).flatMap((offer) => {
    const option = unaskedAnswer(ruleset, offer, start.intent);
    return option ? [{ path: offer.path, option, unasked: true }] : [];
  });
  if (answers.length === 0) return driven;
  const progress = { ...driven.progress, answers: [...driven.progress.answers, ...answers] };
  const rest = yield* driveByHabit(ruleset, driven.world, progress);
  return { ...rest, edits: [...driven.edits, ...rest.edits] };
}
