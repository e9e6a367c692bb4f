import { type CardData, needsReferee } from "../data/card.ts";
import { nameOf, refOf } from "../data/refs.ts";
import { watchDice } from "../host/dice-so-nice.ts";
import { localize, notify } from "../host/localize.ts";
import { canPointAt } from "../host/pointer.ts";
import { SYSTEM_ID } from "../host/system.ts";
import { chosenVisibility, type Visibility } from "../host/visibility.ts";
import type { Driven } from "../rules/core/drive.ts";
import { type Act, freshAct } from "../rules/core/history/act.ts";
import { previewRun } from "../rules/core/history/runs.ts";
import {
  type Choices,
  CHOSEN_TARGETS,
  type Intent,
  requireWithinLimits,
  type Target,
} from "../rules/core/intent.ts";
import { writeSpots } from "../rules/core/place.ts";
import { futilityOf, planAction, settledIntent, unreadChoices } from "../rules/core/plans.ts";
import { offersMade } from "../rules/core/progress.ts";
import type { Plan, Ruleset, World } from "../rules/core/ruleset.ts";
import { text, UserError } from "../rules/core/text.ts";
import { existingActorAt, modelOf } from "./actors.ts";
import { type Card, cardComesTo, headingOf, readCard } from "./cards.ts";
import { withDice } from "./dice.ts";
import { announceAction, modulesAllow } from "./hooks.ts";
import { nextOrder } from "./log.ts";
import { messageData } from "./message-data.ts";
import { requireAuthority, requireOwner } from "./permissions.ts";
import { lackOf, needsDecision, refuseIfBlocked, requireTurnFree, rulesetFor } from "./plans.ts";
import { refereeAlone } from "./referee/alone.ts";
import { screens } from "./screens.ts";
import { type SceneContext, snapshot, venueOf, worldOf } from "./snapshot.ts";
import { currentTargets } from "./targets.ts";

export interface ActionOptions {
  /** An item's id, or the name of a skill or whatever else the action is done with. */
  using?: string;
  /** The user's current targets, if left out. */
  targets?: Iterable<TokenDocument.Implementation | Actor.Implementation>;
  /** The dialog's switches, by id. */
  choices?: Choices;
  /** The switches that each target has, for all of them. */
  targetChoices?: Choices;
  dialog?: boolean;
  /** Whisper the card to the GMs. */
  secret?: boolean;
}

/** Long enough for another GM tab to notice a stall and take over. */
const REFEREE_PATIENCE = 15_000;

export function targetFor(
  aimedAt: TokenDocument.Implementation | Actor.Implementation,
  choices: Choices = {},
): Target {
  const actor = aimedAt instanceof Actor ? aimedAt : aimedAt.actor;
  if (!actor) throw new UserError("BB.Problem.tokenWithoutActor", { name: aimedAt.name });
  if (aimedAt instanceof TokenDocument && !aimedAt.parent?.tokens.has(aimedAt.id ?? "")) {
    throw new UserError("BB.Problem.actorGone");
  }
  return { ref: refOf(actor), choices };
}

export function intentFor(
  actor: Actor.Implementation,
  action: string,
  options: ActionOptions,
): Intent {
  requireOwner(game.user, actor);
  if (actor.pack) throw new UserError("BB.Problem.inCompendium", { name: actor.name });
  const targeted = modelOf(actor).rules.actions[action]?.targeted;
  const aimedAt = [...(options.targets ?? (targeted ? currentTargets() : []))];
  return {
    action,
    actor: refOf(actor),
    using: options.using ?? "",
    choices: options.choices ?? {},
    targets: aimedAt.map((each) => targetFor(each, options.targetChoices)),
  };
}

/** From a click to a card. Null if the user closed the dialog. */
export async function perform(
  actor: Actor.Implementation,
  action: string,
  options: ActionOptions,
): Promise<Card | null> {
  const { rules: ruleset } = modelOf(actor);
  const world = worldOf(modelOf(actor));
  const given = intentFor(actor, action, options);
  requireWithinLimits(given);
  if (options.choices ?? options.targetChoices) warnOfUnknownChoices(ruleset, world, given);
  const placed =
    options.targets || given.choices.point
      ? given
      : await aimedAtMap(given, planAction(ruleset, world, given));
  if (!placed) return null;
  const asks = options.dialog ?? needsDialog(ruleset, placed, world);
  const intent = asks ? await screens.review?.(placed) : placed;
  return intent ? post([intent], { secret: options.secret }) : null;
}

/** A misspelt choice would do nothing, silently. One that the game knows may just not apply this time. */
function warnOfUnknownChoices(ruleset: Ruleset, world: World, intent: Intent): void {
  for (const id of unreadChoices(ruleset, world, intent)) {
    const isKnown =
      id.startsWith("off:") || ruleset.choiceNames.some((names) => game.i18n.has(`${names}.${id}`));
    if (!isKnown) notify("warn", text("BB.Problem.unknownChoice", { id, action: intent.action }));
  }
}

/** Has the user point at the map, if the action covers an area and they can. Null if they give up. */
export async function aimedAtMap(intent: Intent, { area }: Plan): Promise<Intent | null> {
  if (!area || !canPointAt(venueOf(existingActorAt(intent.actor)).scene)) return intent;
  const point = await screens.pickArea?.(area);
  if (!point) return null;
  return {
    ...intent,
    targets: [],
    choices: {
      ...intent.choices,
      [CHOSEN_TARGETS]: false,
      point: writeSpots([{ ...point, elevation: 0 }]),
    },
  };
}

function needsDialog(ruleset: Ruleset, intent: Intent, world: World): boolean {
  const plan = planAction(ruleset, world, intent);
  const { asks, targeted } = ruleset.actions[intent.action] ?? {};
  if (futilityOf(plan))
    return !!asks || !!plan.ambiguous || (!!targeted && intent.targets.length === 0);
  // The dialog can supply a target, and nothing else that is missing.
  if (plan.missing) return !lackOf(ruleset, world, intent);
  return !!asks || !!plan.ambiguous || needsDecision(plan);
}

interface Posting {
  secret?: boolean | undefined;
  venue?: SceneContext;
}

/** Posts actions that no dialog has shown. If they break a rule, the user has to agree to that first. */
export async function postOnceDecided(
  intents: [Intent, ...Intent[]],
  posting: Posting = {},
): Promise<Card | null> {
  const ruleset = rulesetFor(intents[0]);
  const world = snapshot(ruleset, posting.venue ?? venueOf(existingActorAt(intents[0].actor)));
  const items = intents
    .map((intent) => planAction(ruleset, world, intent))
    .filter(needsDecision)
    .flatMap(({ violations = [] }) => violations);
  const question = {
    title: "BB.Violation.title",
    lead: "BB.Violation.lead",
    yes: "BB.Dialog.anyway",
  };
  const isAgreed = items.length === 0 || (await screens.confirm?.({ ...question, items }));
  return isAgreed ? post(intents, posting) : null;
}

/** The tracker's actions that this tab has posted, and the referee has yet to apply. */
const underWay = new Set<string>();

/** Rolls for some actions, posts them as one card, and waits for the referee if there is one. */
export async function post(
  intents: [Intent, ...Intent[]],
  { secret, venue = venueOf(existingActorAt(intents[0].actor)) }: Posting = {},
): Promise<Card | null> {
  intents.forEach(requireWithinLimits);
  const ruleset = rulesetFor(intents[0]);
  const key = JSON.stringify(intents);
  // The second click of a double click on Foundry's own buttons.
  if (underWay.has(key) || !intents.every(modulesAllow)) return null;
  if (ruleset.actions[intents[0].action]?.keepsTime) underWay.add(key);
  try {
    const card = await rollAndCreate(ruleset, intents, venue, secret);
    if (!card) return null;
    if (!game.users.activeGM) {
      watchDice(card);
      await refereeAlone(card);
    } else await cardComesTo(card, (data) => !needsReferee(data), REFEREE_PATIENCE);
    if (!game.messages.has(card.id ?? "")) return null;
    for (const { intent } of readCard(card)?.acts ?? []) announceAction(intent, card);
    return card;
  } finally {
    underWay.delete(key);
  }
}

async function rollAndCreate(
  ruleset: Ruleset,
  intents: [Intent, ...Intent[]],
  venue: SceneContext,
  secret = false,
): Promise<Card | undefined> {
  const keepsTime = ruleset.actions[intents[0].action]?.keepsTime ?? false;
  const isRollsOnly = !keepsTime && game.settings.get(SYSTEM_ID, "automation") === "rollsOnly";
  const acts: Act[] = [];
  let world = snapshot(ruleset, venue);
  const unseen = intents.some(({ actor }) => world.actor(actor).hidden);
  // Everyone needs to know whose turn it is, and nobody may learn of someone hidden.
  const open = keepsTime && (!unseen || planAction(ruleset, world, intents[0]).impersonal);
  const visibility = open ? { whisper: [], blind: false } : chosenVisibility(secret || unseen);
  for (const given of intents) {
    const plan = planAction(ruleset, world, given);
    requireAuthority(game.user, ruleset, given, plan);
    refuseIfBlocked(plan);
    requireTurnFree(given, world);
    const intent = settledIntent(given, plan);
    requireWithinLimits(intent);
    const start = freshAct({
      intent,
      heading: headingOf(given, plan, world),
      rolls: [],
      attempt: 0,
    });
    const status = isRollsOnly ? "unapplied" : "pending";
    const previewing = previewRun(ruleset, world, start, { order: nextOrder(), status });
    const { act, driven } = await withDice(previewing, [], !visibility.blind);
    acts.push(asPosted(act, driven));
    world = driven.world;
  }

  const data = {
    ruleset: ruleset.id,
    requester: game.user.id,
    venue,
    acts,
    replies: [],
    commits: [],
  };
  return createCard(unseen ? null : existingActorAt(intents[0].actor), data, visibility);
}

function asPosted(act: Act, { progress, edits }: Driven): Act {
  const involves = progress.intent.targets.length + edits.length + offersMade(progress).length;
  if (involves === 0) return { ...act, status: "posted", copies: undefined };
  // A referee who is there takes it up at once, and gives it its place in history.
  return act.status === "pending" && game.users.activeGM ? { ...act, runs: [] } : act;
}

/** Foundry shows the speaker even of a whisper, so `actor` is null for one who must not be named. */
async function createCard(
  actor: Actor.Implementation | null,
  data: CardData,
  visibility: Visibility,
): Promise<Card | undefined> {
  // The card is drawn from its data. This is for chat exports, and for modules that read messages.
  const summary = data.acts.map(({ heading }) => localize(heading.title)).join(", ");
  return ChatMessage.implementation.create({
    type: "card",
    ...messageData(data),
    speaker: isOneVoice(data) ? speakerFor(actor) : { alias: impersonalAlias(data) },
    content: `<p>${foundry.utils.escapeHTML(summary)}</p>`,
    ...visibility,
  });
}

function isOneVoice({ acts }: CardData): boolean {
  return (
    !!acts[0]?.heading.name && acts.every(({ intent }) => intent.actor === acts[0]?.intent.actor)
  );
}

function speakerFor(actor: Actor.Implementation | null): Partial<ChatMessage.SpeakerData> {
  if (!actor) return { alias: game.user.name };
  return { ...ChatMessage.getSpeaker({ actor, token: actor.token }), alias: nameOf(actor) };
}

function impersonalAlias({ acts: [act] }: CardData): string {
  return act && rulesetFor(act.intent).actions[act.intent.action]?.keepsTime
    ? localize("BB.Tracker.name")
    : game.user.name;
}
