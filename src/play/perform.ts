import { needsReferee, type Act, type CardData, type Status } from "../data/card.ts";
import { refOf } from "../data/refs.ts";
import { watchDice } from "../host/dice-so-nice.ts";
import { canPointAt } from "../host/pointer.ts";
import { say } from "../host/say.ts";
import { SYSTEM_ID } from "../host/system.ts";
import { chosenVisibility, type Visibility } from "../host/visibility.ts";
import { drive, planAction, settledIntent, type Driven } from "../rules/core/drive.ts";
import type { Choices, Intent, Target } from "../rules/core/intent.ts";
import { writeSpots } from "../rules/core/place.ts";
import { openOffers } from "../rules/core/progress.ts";
import type { Plan, Ruleset, World } from "../rules/core/ruleset.ts";
import { Problem } from "../rules/core/text.ts";
import { existingActorAt, modelOf } from "./actors.ts";
import { asJson, cardComesTo, freshAct, headingOf, type Card } from "./cards.ts";
import { withDice } from "./dice.ts";
import { announceAction, modulesAllow } from "./hooks.ts";
import { requireAuthority, requireOwner } from "./permissions.ts";
import { lackOf, refuseIfBlocked, rulesetFor } from "./plans.ts";
import { refereeAlone } from "./referee/alone.ts";
import { screens } from "./screens.ts";
import { snapshot, venueOf, worldOf, type Venue } from "./snapshot.ts";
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
  if (!actor) throw new Problem("BB.Problem.tokenWithoutActor", { name: aimedAt.name });
  if (aimedAt instanceof TokenDocument && !aimedAt.parent?.tokens.has(aimedAt.id ?? "")) {
    throw new Problem("BB.Problem.actorGone");
  }
  return { ref: refOf(actor), choices };
}

export function intentFor(
  actor: Actor.Implementation,
  action: string,
  options: ActionOptions,
): Intent {
  requireOwner(game.user, actor);
  if (actor.pack) throw new Problem("BB.Problem.inCompendium", { name: actor.name });
  const targeted = modelOf(actor).ruleset.actions[action]?.targeted;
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
  const { ruleset } = modelOf(actor);
  const world = worldOf(modelOf(actor));
  const given = intentFor(actor, action, options);
  const placed =
    options.targets || given.choices.point
      ? given
      : await aimedAtMap(given, planAction(ruleset, world, given));
  if (!placed) return null;
  const asks = options.dialog ?? needsDialog(ruleset, placed, world);
  const intent = asks ? await screens.review?.(placed) : placed;
  return intent ? post([intent], { secret: options.secret }) : null;
}

/** Has the user point at the map, if the action covers an area and they can. Null if they give up. */
export async function aimedAtMap(intent: Intent, { area }: Plan): Promise<Intent | null> {
  if (!area || !canPointAt(venueOf(existingActorAt(intent.actor)).scene)) return intent;
  const point = await screens.pickArea?.(area);
  if (!point) return null;
  return {
    ...intent,
    targets: [],
    choices: { ...intent.choices, point: writeSpots([{ ...point, elevation: 0 }]) },
  };
}

function needsDialog(ruleset: Ruleset, intent: Intent, world: World): boolean {
  const { missing, ambiguous } = planAction(ruleset, world, intent);
  const { asks } = ruleset.actions[intent.action] ?? {};
  // The dialog can supply a target, and nothing else that is missing.
  return missing ? !lackOf(ruleset, world, intent) : !!asks || !!ambiguous;
}

interface Posting {
  secret?: boolean | undefined;
  venue?: Venue;
}

/** Rolls for some actions, posts them as one card, and waits for the referee if there is one. */
export async function post(
  intents: [Intent, ...Intent[]],
  { secret, venue = venueOf(existingActorAt(intents[0].actor)) }: Posting = {},
): Promise<Card | null> {
  if (!intents.every(modulesAllow)) return null;
  const ruleset = rulesetFor(intents[0]);
  const keepsTime = ruleset.actions[intents[0].action]?.keepsTime ?? false;
  const rolls: Roll[] = [];
  const acts: Act[] = [];
  let world = snapshot(ruleset, venue);
  const unseen = intents.some(({ actor }) => world.fighter(actor).hidden);
  // Everyone needs to know whose turn it is, and nobody may learn of someone hidden.
  const open = keepsTime && (!unseen || planAction(ruleset, world, intents[0]).impersonal);
  const visibility = open ? { whisper: [], blind: false } : chosenVisibility(secret || unseen);
  for (const intent of intents) {
    const plan = planAction(ruleset, world, intent);
    requireAuthority(game.user, ruleset, intent, plan);
    refuseIfBlocked(plan);
    const heading = headingOf(intent, plan, world);
    const act = freshAct({ intent: settledIntent(intent, plan), heading, rolls: [], attempt: 0 });
    const tried = await withDice(drive(ruleset, world, act), rolls, !visibility.blind);
    acts.push({ ...act, ...tried.progress, status: openingStatus(tried, keepsTime) });
    world = tried.world;
  }

  const data = { ruleset: ruleset.id, requester: game.user.id, venue, acts, replies: [] };
  const card = await createCard(
    unseen ? null : existingActorAt(intents[0].actor),
    data,
    rolls,
    visibility,
  );
  if (!card) return null;
  if (!game.users.activeGM) {
    watchDice(card);
    await refereeAlone(card);
  } else await cardComesTo(card, ({ acts }) => !acts.some(needsReferee), REFEREE_PATIENCE);
  for (const { intent } of acts) announceAction(intent, card);
  return card;
}

function openingStatus({ progress, edits }: Driven, keepsTime: boolean): Status {
  const involves = progress.intent.targets.length + edits.length + openOffers(progress).length;
  if (involves === 0) return "posted";
  return !keepsTime && game.settings.get(SYSTEM_ID, "automation") === "rollsOnly"
    ? "unapplied"
    : "pending";
}

/** Foundry shows the speaker even of a whisper, so `actor` is null for one who must not be named. */
async function createCard(
  actor: Actor.Implementation | null,
  data: CardData,
  rolls: Roll[],
  visibility: Visibility,
): Promise<Card | undefined> {
  // The card is drawn from its data. This is for chat exports, and for modules that read messages.
  const summary = data.acts.map(({ heading }) => say(heading.title)).join(", ");
  return ChatMessage.implementation.create({
    type: "card",
    system: asJson(data),
    speaker: isOneVoice(data) ? speakerFor(actor) : { alias: impersonalAlias(data) },
    content: `<p>${foundry.utils.escapeHTML(summary)}</p>`,
    rolls,
    ...visibility,
  });
}

function isOneVoice({ acts }: CardData): boolean {
  return (
    !!acts[0]?.heading.name && acts.every(({ intent }) => intent.actor === acts[0]?.intent.actor)
  );
}

function speakerFor(actor: Actor.Implementation | null): Partial<ChatMessage.SpeakerData> {
  return actor ? ChatMessage.getSpeaker({ actor, token: actor.token }) : { alias: game.user.name };
}

function impersonalAlias({ acts: [act] }: CardData): string {
  return act && rulesetFor(act.intent).actions[act.intent.action]?.keepsTime
    ? say("BB.Tracker.name")
    : game.user.name;
}
