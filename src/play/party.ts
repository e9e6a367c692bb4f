import { ActorModel } from "../data/actor-model.ts";
import { isChosen } from "../data/chosen-ruleset.ts";
import { refOf } from "../data/refs.ts";
import { selectedTokens, visibleTokens } from "../host/canvas.ts";
import { SYSTEM_ID } from "../host/system.ts";
import type { Choices, Intent } from "../rules/core/intent.ts";
import { type Call, isBeaten } from "../rules/core/party/rules.ts";
import { hasBelongings } from "../rules/core/party/trade.ts";
import { UserError } from "../rules/core/text.ts";
import { isHidden, modelOf, playsBy } from "./actors.ts";
import type { Card } from "./cards.ts";
import { intentFor, perform, postOnceDecided } from "./perform.ts";
import { venueOf, worldOf } from "./snapshot.ts";
import { currentTargets } from "./targets.ts";

/** The heroes whom players own or, in a world with none such, all of them. */
export function heroes(): ActorModel[] {
  const all = game.actors.contents
    .map(({ system }) => system)
    .filter((model) => model instanceof ActorModel)
    .filter(
      (model) => isChosen(model.ruleset) && model.ruleset.actorTypes[model.parent.type]?.hero,
    );
  const played = all.filter(({ parent }) => parent.hasPlayerOwner);
  return (played.length > 0 ? played : all).sort((a, b) =>
    a.parent.name.localeCompare(b.parent.name),
  );
}

export function isAway({ parent }: ActorModel): boolean {
  return parent.getFlag(SYSTEM_ID, "away") ?? false;
}

/** Those who take part in what the party does. */
export function party(): ActorModel[] {
  return heroes().filter((hero) => !isAway(hero));
}

function requireParty(): [Actor.Implementation, ...Actor.Implementation[]] {
  const [first, ...rest] = party().map(({ parent }) => parent);
  if (!first) throw new UserError("BB.Party.Problem.empty");
  return [first, ...rest];
}

/** Has each of the party take the same action, all on one card. */
export function callOnParty(
  { action, using, choices = {} }: Omit<Call, "label">,
  secret = false,
): Promise<Card | null> {
  const [first, ...rest] = requireParty();
  const intentOf = (actor: Actor.Implementation): Intent =>
    intentFor(actor, action, { using, choices, targets: [] });
  return postOnceDecided([intentOf(first), ...rest.map(intentOf)], { secret });
}

/** Opens the dialog of an action that shares something out among the party. */
export function shareAmongParty(action: "awardExperience" | "splitCredits"): Promise<Card | null> {
  const targets = requireParty();
  const here = targets.find((actor) => venueOf(actor).scene === game.scenes.current?.id);
  return perform(here ?? targets[0], action, { targets });
}

/** Whom the user has targeted or, failing that, selected. */
export function chosenActors(): Actor.Implementation[] {
  const targets = currentTargets();
  return targets.length > 0
    ? targets
    : [...new Set(selectedTokens().flatMap(({ actor }) => actor ?? []))];
}

/** Opens the GM's tool for damage and healing, with any choices that are known. */
export function harmOrHeal(choices: Choices = {}): Promise<Card | null> {
  const targets = chosenActors().filter(({ system }) => system instanceof ActorModel);
  // A card needs an actor, and for this one any will do. A hidden one would make it a secret.
  const anyone = game.actors.find(
    ({ system }) => system instanceof ActorModel && isChosen(system.ruleset),
  );
  const actor = targets.find((each) => !isHidden(refOf(each))) ?? targets[0] ?? anyone;
  if (!actor) throw new UserError("BB.Party.Missing.nobody");
  return perform(actor, "harmOrHeal", {
    targets,
    choices,
  });
}

/** Opens the dialog for looting the user's target or, with none, the first beaten foe who has anything. */
export function startLooting(actor: Actor.Implementation): Promise<Card | null> {
  const model = modelOf(actor);
  const [rules, world] = [model.rules.party, worldOf(model)];
  const spoils = visibleTokens()
    .flatMap((token) => (playsBy(model.ruleset, token.actor) ? token.actor : []))
    .filter((each) => {
      const body = world.actor(refOf(each));
      return isBeaten(rules, body, world) && hasBelongings(rules, body);
    });
  const targets = [...currentTargets(), ...spoils].slice(0, 1);
  return perform(actor, "loot", { targets, dialog: true });
}
