import { ActorModel } from "../data/actor-model.ts";
import { actorAt, isInPlay, nameOf, refOf, tokenOf } from "../data/refs.ts";
import { rulingsFor } from "../data/settings.ts";
import { floorOf, levelOf, spaceOf, spacesBetween } from "../host/scene.ts";
import { withCarrying } from "../rules/core/crew-links.ts";
import type { Encounter } from "../rules/core/encounter.ts";
import type { Ref } from "../rules/core/intent.ts";
import type { ActorState, Ruleset, World } from "../rules/core/ruleset.ts";
import { asHidden } from "../rules/core/secrets.ts";
import { text, UserError } from "../rules/core/text.ts";
import { existingActorAt, actorStateOf, modelOf, playsBy, tokenOn } from "./actors.ts";
import { clockOf } from "./encounter.ts";
import { carrierOf, linkedTo } from "./links.ts";
import { groundOf, isCounted, isMeasured } from "./map.ts";

/** Where an action takes place. Clients may be looking at different scenes, so its card says. */
export interface SceneContext {
  scene: string | null;
  /** The level of the scene whose walls count, where scenes have levels. */
  level?: string | undefined;
  combat: string | null;
}

export function venueOf(actor: Actor.Implementation): SceneContext {
  // Whoever is aboard a vehicle is where it is, and in its fight.
  const together = [actor, ...linkedTo(actor)].map(({ uuid }) => uuid);
  const carrier = carrierOf(actor);
  // A fight that was left running on another scene does not follow a hero to this one.
  const isHere = ({ token }: Combatant.Implementation): boolean =>
    !token?.actorLink || isInPlay(token.parent);
  const seats = (combat: Combat.Implementation | null): boolean =>
    !!combat?.combatants.some((each) => together.includes(each.actor?.uuid ?? "") && isHere(each));
  const isElsewhere = game.combat?.combatants.some((each) => each.actor === actor);
  const fights = game.combats.filter(seats);
  const combat = seats(game.combat)
    ? game.combat
    : (fights.find(({ started }) => started) ?? fights[0] ?? (isElsewhere ? null : game.combat));
  const token = (carrier && tokenOf(carrier)) ?? tokenOf(actor);
  return {
    scene: token?.parent?.id ?? null,
    level: token ? levelOf(token) : "",
    combat: combat?.id ?? null,
  };
}

/** The world as the rules see it. An actor is read when a rule first asks for it. */
export function snapshot(ruleset: Ruleset, venue: SceneContext): World {
  const combat = game.combats.get(venue.combat ?? "");
  const encounter = combat ? clockOf(combat, ruleset) : null;
  const fighters = new Map<Ref, ActorState>();
  const scene = game.scenes.get(venue.scene ?? "");
  const grid = scene && isCounted(scene) ? scene : undefined;
  let roster: Ref[] | undefined;
  return withCarrying(ruleset, {
    settings: rulingsFor(ruleset),
    encounter,
    ground: grid ? groundOf(grid, venue.level ?? "") : null,
    measure: scene && !grid && isMeasured(scene) ? (a, b) => measure(scene, a, b) : null,
    roster: () => (roster ??= rosterOf(ruleset, venue, encounter)),
    has: (ref) => playsBy(ruleset, actorAt(ref)),
    actor(ref) {
      const actorState =
        fighters.get(ref) ?? onMap(readFighter(ruleset, ref, combat), grid, venue.level);
      fighters.set(ref, actorState);
      return actorState;
    },
  });
}

export function worldOf(model: ActorModel): World {
  return snapshot(model.rules, venueOf(model.parent));
}

function readFighter(
  ruleset: Ruleset,
  ref: Ref,
  combat: Combat.Implementation | undefined,
): ActorState {
  const model = modelOf(existingActorAt(ref));
  if (model.ruleset.id !== ruleset.id) {
    throw new UserError("BB.Problem.otherRuleset", {
      name: nameOf(model.parent),
      own: text(`BB.Ruleset.${ruleset.id}`),
      other: text(`BB.Ruleset.${model.ruleset.id}`),
    });
  }
  const actorState = actorStateOf(model);
  const concealed = combat?.combatants.some(
    ({ hidden, actor }) => hidden && actor === model.parent,
  );
  return concealed ? asHidden(actorState) : actorState;
}

function onMap(
  actorState: ActorState,
  scene: Scene.Implementation | undefined,
  level = "",
): ActorState {
  const token = scene && tokenOn(scene.id, actorState.ref);
  if (!token) return actorState;
  const [seen, space] = [token.hidden ? asHidden(actorState) : actorState, spaceOf(token, scene)];
  if (!level || levelOf(token) === level) return { ...seen, space };
  const above = (floorOf(scene, levelOf(token)) - floorOf(scene, level)) / scene.grid.distance;
  return { ...seen, space: { ...space, elevation: space.elevation + above }, offLevel: true };
}

function measure(scene: Scene.Implementation, a: Ref, b: Ref): number | null {
  const [from, to] = [tokenOn(scene.id, a), tokenOn(scene.id, b)];
  return from && to ? spacesBetween(scene, from, to) : null;
}

function rosterOf(ruleset: Ruleset, venue: SceneContext, encounter: Encounter | null): Ref[] {
  const combat = game.combats.get(venue.combat ?? "");
  const scene = game.scenes.get(venue.scene ?? "") ?? combat?.scene;
  const fightsElsewhere = (actor: Actor.Implementation): boolean =>
    game.combats.some(
      (other) =>
        other !== combat && other.started && other.combatants.some((each) => each.actor === actor),
    );
  const heroes = (): Actor.Implementation[] =>
    game.actors.filter((actor) => actor.hasPlayerOwner && !fightsElsewhere(actor));
  const present = (scene?.tokens.map(({ actor }) => actor) ?? heroes()).filter((actor) =>
    playsBy(ruleset, actor),
  );
  const seated = (encounter?.seats ?? []).flatMap(({ actor }) => actorAt(actor) ?? []);
  const about = [...seated, ...present];
  return [...new Set([...about, ...about.flatMap(linkedTo)].map(refOf))];
}
