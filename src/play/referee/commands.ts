import * as v from "valibot";
import type { CardData } from "../../data/card.ts";
import type { Rolling } from "../../rules/core/dice.ts";
import { type Act, isWithheld, liveOffers } from "../../rules/core/history/act.ts";
import { playLate, playNow } from "../../rules/core/history/present.ts";
import { applying, corrected, previewing } from "../../rules/core/history/revisions.ts";
import { type Revision, rework } from "../../rules/core/history/rework.ts";
import { withoutDeleted } from "../../rules/core/history/runs.ts";
import { type Choices, type Intent, intentSchema } from "../../rules/core/intent.ts";
import { planAction, settledIntent } from "../../rules/core/plans.ts";
import { optionsTaken, withAnswer } from "../../rules/core/progress.ts";
import type { World } from "../../rules/core/ruleset.ts";
import { UserError } from "../../rules/core/text.ts";
import { existingActorAt } from "../actors.ts";
import { type Card, requesterOf } from "../cards.ts";
import { actAt, actId, historyFrom, siteAt, worldOfAct } from "../history.ts";
import { mayUndo, owns, requireMayUndo, requireOwner } from "../permissions.ts";
import { rulesetOfCard } from "../plans.ts";
import type { Result } from "./commit.ts";
import { admit, logAround, playableOf, withheldAs } from "./progress.ts";

const answerSchema = v.object({
  act: v.number(),
  path: v.string(),
  option: v.string(),
  unasked: v.optional(v.boolean()),
});
type GivenAnswer = v.InferOutput<typeof answerSchema>;

/** The later actions that the user has agreed to take back too. */
const along = v.optional(v.array(v.string()));

const commandSchema = v.variant("kind", [
  v.object({ kind: v.literal("answer"), ...answerSchema.entries }),
  v.object({ kind: v.literal("answerAll"), answers: v.array(answerSchema) }),
  /** One of the card's own buttons: the step that left it, and which of that step's it is. */
  v.object({
    kind: v.literal("amend"),
    act: v.number(),
    path: v.string(),
    button: v.number(),
    along,
  }),
  /** With no `act`, these two are for all of the card's actions. */
  v.object({ kind: v.literal("confirm"), act: v.optional(v.number()) }),
  v.object({ kind: v.literal("undo"), act: v.optional(v.number()), along }),
  v.object({ kind: v.literal("correct"), act: v.number(), intent: intentSchema, along }),
]);
export type CardCommand = v.InferOutput<typeof commandSchema>;

export const requestSchema = v.object({ id: v.string(), card: v.string(), wish: commandSchema });
export type Request = v.InferOutput<typeof requestSchema>;

/** What comes of a command, or else the later actions that stand in its way. */
type Granted = Result | { blockers: string[] };

interface Asking {
  card: Card;
  data: CardData;
  user: User.Implementation;
  along?: string[] | undefined;
}

/** Works out what a user's command comes to. Nothing is written. Throws a `UserError` to refuse. */
export function* applyCommand(
  card: Card,
  data: CardData,
  wish: CardCommand,
  user: User.Implementation,
): Rolling<Granted> {
  const asking = { card, data, user, along: "along" in wish ? wish.along : [] };
  if (wish.kind === "answer") return yield* answer(asking, [wish]);
  if (wish.kind === "answerAll") return yield* answer(asking, wish.answers);

  const meant = [...data.acts.entries()].filter(([index]) => (wish.act ?? index) === index);
  if (wish.kind === "undo") return yield* undo(asking, meant);
  if (!user.isGM && wish.kind !== "amend") throw new UserError("BB.Problem.gmOnly");
  if (wish.kind === "confirm") return yield* confirm(asking, meant);

  const act = data.acts[wish.act];
  if (!act || act.status === "undone" || act.status === "pending")
    throw new UserError("BB.Problem.cardMovedOn");
  const intent = wish.kind === "amend" ? amended(act, wish, user) : wish.intent;
  return yield* correct(asking, act, wish.act, intent);
}

function answer({ card, data, user }: Asking, answers: GivenAnswer[]): Rolling<Result> {
  const ruleset = rulesetOfCard(data);
  const playables = data.acts.map((act, index) => {
    const own = answers.filter((each) => each.act === index);
    const withAnswers = own.reduce((result, each) => answered(result, each, user), act);
    return playableOf(card, data, withAnswers, index);
  });
  return playNow(ruleset, siteAt(ruleset, data.venue), playables, logAround(card, data));
}

/** The first answer stands, so a later one is simply too late. */
function answered(
  act: Act,
  { path, option, unasked }: GivenAnswer,
  user: User.Implementation,
): Act {
  const offer = liveOffers(act).find((each) => each.path === path);
  if (!offer || optionsTaken(offer, option).length === 0) return act;
  if (!user.isGM) requireOwner(user, existingActorAt(offer.to));
  const given = { path, kind: offer.kind, option, unasked, run: act.runs.length };
  return { ...act, answers: withAnswer(act.answers, given) };
}

function undo(asking: Asking, meant: [number, Act][]): Rolling<Granted> {
  const { card, data, user } = asking;
  const standing = meant.filter(([, { status }]) => status !== "undone");
  for (const [, act] of standing) requireMayUndo(user, data.requester, act);
  return revise(asking, { undone: standing.map(([index]) => actId(card, index)) });
}

function confirm({ card, data }: Asking, meant: [number, Act][]): Rolling<Result> {
  const ruleset = rulesetOfCard(data);
  const playables = meant
    .filter(([, act]) => isWithheld(act))
    .map(([index, act]) => {
      const playable = playableOf(card, data, act, index);
      return {
        ...playable,
        withheld: null,
        // One that has copies has been before a GM already, and its actor may since have been deleted.
        admit: act.copies ? undefined : (world: World) => admit(act, data, world, false),
        rerun: applying(ruleset, playable.unasked),
      };
    });
  return playLate(ruleset, historyFrom(card, data), playables, logAround(card, data));
}

function* correct(asking: Asking, old: Act, index: number, wanted: Intent): Rolling<Granted> {
  const { card, data, user } = asking;
  const [ruleset, world] = [rulesetOfCard(data), worldOfAct(card, data, index)];
  const given = withoutDeleted({ ...wanted, actor: old.intent.actor }, world);
  const intent = settledIntent(given, planAction(ruleset, world, given));
  const changed = corrected({ ...old, attempt: old.attempt + 1 }, intent);
  const act = admit(changed, data, world, !user.isGM);
  const withheld = isWithheld(old) || !user.isGM ? withheldAs(act, ruleset) : null;
  const playable = { ...playableOf(card, data, act, index), admit: undefined, withheld };

  // One that failed at once has no place in history to keep.
  if (old.runs.length === 0) {
    const fresh = { ...playable, act: { ...act, status: "pending" as const } };
    return yield* playNow(ruleset, siteAt(ruleset, data.venue), [fresh], logAround(card, data));
  }
  const rerun = withheld ? previewing(ruleset, withheld) : applying(ruleset, playable.unasked);
  return yield* revise(asking, { undone: [], changed: new Map([[playable.id, { act, rerun }]]) });
}

/** Later actions that cannot stand go too, but only if the user has agreed to that and may undo them. */
function* revise({ card, data, user, along = [] }: Asking, revision: Revision): Rolling<Granted> {
  const result = yield* rework(rulesetOfCard(data), historyFrom(card, data), revision);
  const isAgreed = (id: string): boolean => along.includes(id) && mayUndoAt(user, id);
  return result.alsoUndone.every(isAgreed) ? result : { blockers: result.alsoUndone };
}

export function mayUndoAt(user: User.Implementation, id: string): boolean {
  const at = actAt(id);
  return !!at && mayUndo(user, requesterOf(at.card, at.data), at.act);
}

function amended(
  { intent, log }: Act,
  { path, button }: { path: string; button: number },
  user: User.Implementation,
): Intent {
  const pressed = log.find((entry) => entry.path === path)?.buttons?.[button];
  if (pressed?.kind !== "amend") throw new UserError("BB.Problem.cardMovedOn");
  if (!user.isGM && !(pressed.by && owns(user, pressed.by)))
    throw new UserError("BB.Problem.gmOnly");
  const set = <T extends { choices: Choices }>(each: T): T => ({
    ...each,
    choices: { ...each.choices, ...pressed.choices },
  });
  if (pressed.target === undefined) return set(intent);
  return {
    ...intent,
    targets: intent.targets.map((each, index) => (index === pressed.target ? set(each) : each)),
  };
}
