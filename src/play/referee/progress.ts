import type { CardData } from "../../data/card.ts";
import { SYSTEM_ID } from "../../host/system.ts";
import type { Rolling } from "../../rules/core/dice.ts";
import type { Act } from "../../rules/core/history/act.ts";
import { type Log, type Playable, playLate, playNow } from "../../rules/core/history/present.ts";
import { applyingPending, previewing } from "../../rules/core/history/revisions.ts";
import { isDue, owingAnswers, withoutDeleted } from "../../rules/core/history/runs.ts";
import { planAction } from "../../rules/core/plans.ts";
import type { OpenOffer } from "../../rules/core/progress.ts";
import type { Ruleset, World } from "../../rules/core/ruleset.ts";
import { orUserError, UserError } from "../../rules/core/text.ts";
import { type Card, headingOf } from "../cards.ts";
import { actId, firstOrder, historyFrom, siteAt } from "../history.ts";
import { nextOrder, waitingCards } from "../log.ts";
import { unaskedAnswer } from "../offers.ts";
import { requireAuthority } from "../permissions.ts";
import { refuseIfBlocked, requireTurnFree, rulesetOfCard } from "../plans.ts";
import type { Result } from "./commit.ts";

/** Plays those of a card's actions that are new, or have what they were waiting for. Nothing is written. */
export function* goOn(card: Card, data: CardData): Rolling<Result> {
  const ruleset = rulesetOfCard(data);
  const playables = data.acts.map((act, index) => playableOf(card, data, act, index));
  const isPlaced = ({ act }: Playable): boolean => act.status === "pending" && act.runs.length > 0;
  if (!playables.some(isPlaced))
    return yield* playNow(ruleset, siteAt(ruleset, data.venue), playables, logAround(card, data));

  // These were made while no GM was about, and go in before whatever their author has done since.
  const late = playables.filter(isPlaced).map((playable) => ({
    ...playable,
    rerun: playable.withheld
      ? previewing(ruleset, playable.withheld)
      : applyingPending(ruleset, playable.unasked),
  }));
  return yield* playLate(ruleset, historyFrom(card, data), late, logAround(card, data));
}

export function playableOf(card: Card, data: CardData, act: Act, index: number): Playable {
  const ruleset = rulesetOfCard(data);
  return {
    id: actId(card, index),
    act,
    admit: (world) => admit(act, data, world, true),
    withheld: withheldAs(act, ruleset),
    unasked: (offer: OpenOffer) => unaskedAnswer(ruleset, offer, act.intent),
  };
}

/** What playing an action at the end of history needs to know of the other cards. */
export function logAround(card: Card, data: CardData): Log {
  const ruleset = rulesetOfCard(data);
  const others = waitingCards()
    .filter((each) => each.card !== card)
    .flatMap((each) => each.data.acts);
  const owingBefore = (act: Act): string[] =>
    owingAnswers(
      ruleset,
      others.filter((other) => firstOrder(other) <= firstOrder(act)),
    );
  return { nextOrder, owingBefore };
}

/** Whether any of a waiting card's actions can go on, though nobody has asked. */
export function isCardDue(card: Card, data: CardData): boolean {
  const ruleset = rulesetOfCard(data);
  const [{ world }, { owingBefore }] = [siteAt(ruleset, data.venue), logAround(card, data)];
  return data.acts.some((act, index) => {
    const owing = [...owingBefore(act), ...owingAnswers(ruleset, data.acts.slice(0, index))];
    return isDue(ruleset, world, act, owing);
  });
}

/** Checks that whoever posted an action may take it. Of what their tab worked out, the heading is redone. */
export function admit(act: Act, data: CardData, world: World, mayBeBlocked: boolean): Act {
  const ruleset = rulesetOfCard(data);
  const intent = withoutDeleted(act.intent, world);
  const plan = planAction(ruleset, world, intent);
  const user = game.users.get(data.requester);
  if (!user) throw new UserError("BB.Problem.userGone");
  requireAuthority(user, ruleset, intent, plan);
  if (mayBeBlocked) refuseIfBlocked(plan);
  return { ...act, heading: headingOf(act.intent, plan, world) };
}

export function withheldAs({ intent }: Act, { actions }: Ruleset): Playable["withheld"] {
  const automation = game.settings.get(SYSTEM_ID, "automation");
  if (automation === "apply" || actions[intent.action]?.keepsTime) return null;
  return automation === "confirm" ? "held" : "unapplied";
}

/** Whether it only asks to end a turn that another card has ended, as when two people click at once. */
export function isSuperfluous(card: Card, data: CardData): boolean {
  const [act] = data.acts;
  if (act?.status !== "pending" || act.runs.some(({ found }) => found)) return false;
  const ruleset = rulesetOfCard(data);
  if (act.heading.name !== "") return false;
  const { world } = siteAt(ruleset, data.venue);
  const problem = orUserError(() => {
    requireTurnFree(act.intent, world, card);
    planAction(ruleset, world, act.intent);
  });
  return problem instanceof UserError && /\.turn(Over|Waits)$/.test(problem.reason.key);
}
