import * as v from "valibot";
import type { Act, CardData } from "../../data/card.ts";
import { planAction, settledIntent } from "../../rules/core/drive.ts";
import { AMENDED, intentSchema, type Choices, type Intent } from "../../rules/core/intent.ts";
import { openOffers, optionsTaken } from "../../rules/core/progress.ts";
import { Problem } from "../../rules/core/text.ts";
import { existingActorAt } from "../actors.ts";
import { headingOf } from "../cards.ts";
import { mayUndo, owns, requireOwner } from "../permissions.ts";
import { refuseIfBlocked, rulesetFor } from "../plans.ts";
import { worldBefore } from "../rewind.ts";
import type { Venue } from "../snapshot.ts";
import { confirmUndoable } from "./undo.ts";

const answerSchema = v.object({
  act: v.number(),
  path: v.string(),
  option: v.string(),
  unasked: v.optional(v.boolean()),
});

const wishSchema = v.variant("kind", [
  v.object({ kind: v.literal("answer"), ...answerSchema.entries }),
  v.object({ kind: v.literal("answerAll"), answers: v.array(answerSchema) }),
  /** One of the card's own buttons: the step that left it, and which of that step's it is. */
  v.object({ kind: v.literal("amend"), act: v.number(), path: v.string(), button: v.number() }),
  /** With no `act`, these two are for all of the card's actions. */
  v.object({ kind: v.literal("confirm"), act: v.optional(v.number()) }),
  v.object({ kind: v.literal("undo"), act: v.optional(v.number()) }),
  v.object({ kind: v.literal("correct"), act: v.number(), intent: intentSchema }),
]);
export type Wish = v.InferOutput<typeof wishSchema>;

export const requestSchema = v.object({ id: v.string(), card: v.string(), wish: wishSchema });
export type Request = v.InferOutput<typeof requestSchema>;

/** The card with a user's wish noted on it, ready to settle. Throws a `Problem` to refuse. */
export function grant(data: CardData, wish: Wish, user: User.Implementation): CardData {
  if (wish.kind !== "answerAll") return grantOne(data, wish, user);
  return wish.answers.reduce(
    (card, answer) => grantOne(card, { kind: "answer", ...answer }, user),
    data,
  );
}

function grantOne(
  data: CardData,
  wish: Exclude<Wish, { kind: "answerAll" }>,
  user: User.Implementation,
): CardData {
  const allowed = wish.kind === "undo" ? mayUndo(user, data.requester) : user.isGM;
  if (!allowed && wish.kind !== "answer" && wish.kind !== "amend")
    throw new Problem("BB.Problem.gmOnly");

  const meant = data.acts.filter((_, index) => (wish.act ?? index) === index);
  if (wish.kind !== "answer" && wish.kind !== "confirm") confirmUndoable(meant);
  return { ...data, acts: data.acts.map((act) => (meant.includes(act) ? noted(act) : act)) };

  function noted(act: Act): Act {
    switch (wish.kind) {
      case "answer":
        return answered(act, wish, user);
      case "confirm":
        return act.status === "held" || act.status === "unapplied"
          ? { ...act, status: "pending", confirmed: true }
          : act;
      case "undo":
        return act.status === "undone" ? act : { ...act, status: "undoing" };
      case "correct":
        return corrected(act, wish.intent, data.venue, user);
      case "amend":
        return corrected(act, amended(act, wish, user), data.venue, user);
    }
  }
}

/** The first answer stands, so a later one is simply too late. */
function answered(act: Act, answer: Act["answers"][number], user: User.Implementation): Act {
  const { path, option, unasked } = answer;
  const open = act.status === "waiting" || act.status === "answered" ? openOffers(act) : [];
  const offer = open.find((each) => each.path === path);
  if (!offer || optionsTaken(offer, option).length === 0) return act;
  if (!user.isGM) requireOwner(user, existingActorAt(offer.to));
  return { ...act, status: "answered", answers: [...act.answers, { path, option, unasked }] };
}

/** The new intent is planned first: if it cannot run, nothing is undone. */
function corrected(act: Act, wanted: Intent, venue: Venue, user: User.Implementation): Act {
  const intent = { ...wanted, actor: act.intent.actor };
  const ruleset = rulesetFor(intent);
  const world = worldBefore(ruleset, venue, act.receipts);
  const plan = planAction(ruleset, world, intent);
  const heading = headingOf(intent, plan, world);
  if (!user.isGM) refuseIfBlocked(plan);
  const confirmed = user.isGM && act.status !== "held" && act.status !== "unapplied";
  return { ...act, heading, confirmed, status: "undoing", correction: settledIntent(intent, plan) };
}

function amended(
  { intent, log, status }: Act,
  { path, button }: { path: string; button: number },
  user: User.Implementation,
): Intent {
  const pressed = log.find((entry) => entry.path === path)?.buttons?.[button];
  if (pressed?.kind !== "amend" || status === "undone") throw new Problem("BB.Problem.cardMovedOn");
  if (!user.isGM && !(pressed.by && owns(user, pressed.by))) throw new Problem("BB.Problem.gmOnly");
  const set = <T extends { choices: Choices }>(each: T): T => ({
    ...each,
    choices: { ...each.choices, ...pressed.choices, [AMENDED]: true },
  });
  if (pressed.target === undefined) return set(intent);
  return {
    ...intent,
    targets: intent.targets.map((each, index) => (index === pressed.target ? set(each) : each)),
  };
}
