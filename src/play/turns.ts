import { ActorModel } from "../data/actor-model.ts";
import { actorAt } from "../data/refs.ts";
import { acting, turnKey } from "../rules/core/clock.ts";
import { Problem } from "../rules/core/text.ts";
import { editByHand } from "./by-hand.ts";
import type { Card } from "./cards.ts";
import { clockOf } from "./clock.ts";
import { intentFor, post, type ActionOptions } from "./perform.ts";
import { isBusy, STALLED_AFTER } from "./referee/queue.ts";
import { isReferee } from "./referee/tab.ts";
import { reporting } from "./report.ts";
import { askReferee } from "./requests.ts";
import { venueOf } from "./snapshot.ts";
import { receiptsAt } from "./stores.ts";

/** Posts one of the tracker's own actions. A card needs an actor, and for these any will do. */
export async function keepTime(
  combat: Combat.Implementation,
  action: string,
  options: Pick<ActionOptions, "using" | "targets"> = {},
): Promise<Card | null> {
  const clock = clockOf(combat);
  const owned = [...acting(clock), ...clock.seats]
    .flatMap(({ actor, brings = [] }) => [actor, ...brings])
    .map(actorAt);
  const actor = owned.find((each) => each?.isOwner && each.system instanceof ActorModel);
  if (!actor) throw new Problem("BB.Problem.nobodyFights");
  const intent = intentFor(actor, action, { using: turnKey(clock), targets: [], ...options });
  return post([intent], { venue: { ...venueOf(actor), combat: combat.id } });
}

/** Going back a turn is undoing the card that began this one. Says whether there was one. */
export async function undoLastTurn(combat: Combat.Implementation): Promise<boolean> {
  const last = receiptsAt({ actor: combat.uuid, item: null }).findLast(
    ({ undone, changes }) =>
      !undone &&
      changes.some(({ path: [field = ""] }) => ["turn", "phase", "round"].includes(field)),
  );
  const card = game.messages.get(last?.card ?? "");
  if (card) await askReferee(card, { kind: "undo" });
  return card !== undefined;
}

/** Long enough for a turn that the rules are moving to be written whole. */
const SETTLED = 500;

/** Begins any turn that something other than the rules has moved to, such as a module or a deletion. */
export function watchForStrayTurns(): void {
  const strays = (combat: Combat.Implementation): boolean => {
    const clock = clockOf(combat);
    return game.combats.has(combat.id ?? "") && ![clock.begun, ""].includes(turnKey(clock));
  };
  const begin = (combat: Combat.Implementation): void => {
    if (strays(combat)) void reporting(() => keepTime(combat, "beginTurn"));
  };
  const look = foundry.utils.debounce((combat: Combat.Implementation | null): void => {
    if (!combat || !strays(combat)) return;
    if (!isReferee()) setTimeout(() => begin(combat), STALLED_AFTER);
    else if (isBusy()) look(combat);
    else begin(combat);
  }, SETTLED);
  Hooks.on("updateCombat", (combat) => look(combat));
  Hooks.on("deleteCombatant", ({ parent }) => look(parent));
}

/** Ends the encounter for each of these, with no card. */
export async function endEncounterFor(
  actors: Iterable<Actor.Implementation | null>,
): Promise<void> {
  for (const actor of new Set(actors)) {
    if (actor?.system instanceof ActorModel)
      await reporting(() => editByHand(actor, "endEncounter", ""));
  }
}
