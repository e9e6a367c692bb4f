import { ActorModel } from "../data/actor-model.ts";
import { actorAt } from "../data/refs.ts";
import { valueAt } from "../rules/core/changes.ts";
import { acting, type Encounter, encounterRecord, turnKey } from "../rules/core/encounter.ts";
import type { Choices, Intent } from "../rules/core/intent.ts";
import { UserError } from "../rules/core/text.ts";
import { editByHand } from "./by-hand.ts";
import type { Card } from "./cards.ts";
import { clockOf, rulesetOf, seatStateOf } from "./encounter.ts";
import { lastToChange } from "./history.ts";
import { type ActionOptions, post, targetFor } from "./perform.ts";
import { owns } from "./permissions.ts";
import { isBusy, STALLED_AFTER } from "./referee/queue.ts";
import { isReferee } from "./referee/tab.ts";
import { reporting } from "./report.ts";
import { askReferee } from "./requests.ts";
import { venueOf } from "./snapshot.ts";

function clockIn(combat: Combat.Implementation): Encounter {
  return clockOf(combat, rulesetOf(combat));
}

/** Posts one of the tracker's own actions. A card needs an actor, and for these any will do. */
export async function keepTime(
  combat: Combat.Implementation,
  action: string,
  { using, targets = [], choices = {} }: Pick<ActionOptions, "using" | "targets" | "choices"> = {},
): Promise<Card | null> {
  const encounter = clockIn(combat);
  const refs = [...acting(encounter), ...encounter.seats].flatMap(({ actor, brings = [] }) => [
    actor,
    ...brings,
  ]);
  const ref =
    refs.find((each) => owns(game.user, each)) ?? (combat.combatant?.isOwner ? refs[0] : undefined);
  const actor = ref ? actorAt(ref) : null;
  if (!ref || !actor) throw new UserError("BB.Problem.nobodyFights");
  const intent: Intent = {
    action,
    actor: ref,
    using: using ?? turnKey(encounter),
    choices,
    targets: [...targets].map((each) => targetFor(each)),
  };
  return post([intent], { venue: { ...venueOf(actor), combat: combat.id } });
}

const MOMENT = ["turn", "phase", "round"];

/** Going back a turn is undoing the card that began this one. If that is gone, the tracker only steps back. */
export async function goBackATurn(combat: Combat.Implementation): Promise<void> {
  const encounter = clockIn(combat);
  const isOfTurn = ({ path: [field = ""] }: { path: string[] }): boolean => MOMENT.includes(field);
  const last = lastToChange(
    ({ actor, changes }) => actor === encounter.id && changes.some(isOfTurn),
  );
  const beganIt =
    last?.act.intent.action !== "previousTurn" &&
    last?.receipt.changes
      .filter(({ path }) => isOfTurn({ path }) || path[0] === "begun")
      .every(({ path, after }) => valueAt(encounterRecord(encounter), path) === after);
  if (last && beganIt) await askReferee(last.card, { kind: "undo" });
  else await keepTime(combat, "previousTurn");
}

/** Long enough for a turn that the rules are moving to be written whole. */
const SETTLED = 500;

/** Where the acting row stood in each combat that has just lost it, or its actor. */
const gaps = new WeakMap<Combat.Implementation, { begun: string; choices: Choices }>();

/** Begins any turn that something other than the rules has moved to, such as a module or a deletion. */
export function watchForStrayTurns(): void {
  const gapIn = (combat: Combat.Implementation): Choices | undefined =>
    gaps.get(combat)?.begun === clockIn(combat).begun ? gaps.get(combat)?.choices : undefined;
  const strays = (combat: Combat.Implementation): boolean => {
    const encounter = clockIn(combat);
    if (!game.combats.has(combat.id ?? "") || encounter.seats.length === 0) return false;
    return !!gapIn(combat) || ![encounter.begun, ""].includes(turnKey(encounter));
  };
  const begin = (combat: Combat.Implementation): void => {
    if (!strays(combat)) return;
    const choices = gapIn(combat) ?? {};
    gaps.delete(combat);
    void reporting(() => keepTime(combat, "beginTurn", { choices }));
  };
  const look = foundry.utils.debounce((): void => {
    for (const combat of game.combats.filter(strays)) {
      if (!isReferee()) setTimeout(() => begin(combat), STALLED_AFTER);
      else if (isBusy()) look();
      else begin(combat);
    }
  }, SETTLED);

  Hooks.on("updateCombat", () => look());
  Hooks.on("deleteCombatant", (combatant) => {
    noteGap(combatant);
    look();
  });
  Hooks.on("deleteActor", ({ id }) => {
    for (const { combatants } of game.combats)
      combatants.filter(({ actorId }) => actorId === id).forEach(noteGap);
    look();
  });
}

/** Notes the row's place if it was its turn, and nobody is left to share that. */
function noteGap(combatant: Combatant.Implementation): void {
  const { parent: combat, id } = combatant;
  if (!combat?.started || !id) return;
  const { initiative, rank, group } = seatStateOf(combatant);
  const { begun, seats } = clockIn(combat);
  const wasActing = begun.endsWith(group ? ` group ${group}` : ` ${id}`);
  if (wasActing && !seats.some((seat) => group !== "" && seat.group === group))
    gaps.set(combat, { begun, choices: { id, initiative, rank, group } });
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
