import { ActorModel } from "../../data/actor-model.ts";
import { actorAt, nameOf } from "../../data/refs.ts";
import { localize } from "../../host/localize.ts";
import { actorStateOf } from "../../play/actors.ts";
import { clockOf, rulesOfFight } from "../../play/encounter.ts";
import { seesNumbersOf } from "../../play/permissions.ts";
import { poolOf } from "../../play/pools.ts";
import { snapshot } from "../../play/snapshot.ts";
import { currentTargets } from "../../play/targets.ts";
import { type CombatantState, turnsOf } from "../../rules/core/encounter.ts";
import type { Ref } from "../../rules/core/intent.ts";
import type { Ruleset, TrackerRow, World } from "../../rules/core/ruleset.ts";
import { buttonsOf, buttonView } from "../buttons.ts";
import { byName } from "../sorting.ts";
import { standingView } from "../standing.ts";
import { drawPartial } from "../templates.ts";

/** The number at the end of "Trooper 7" or "Trooper (7)". */
const NUMBERED = /\s\(?(\d+)\)?$/;

/** Adds each combatant's state to its row, and folds a group into the row of its first member. */
export function decorateRows(element: HTMLElement, combat: Combat.Implementation): void {
  const rowOf = ({ id }: CombatantState): HTMLElement | null =>
    element.querySelector(`.combatant[data-combatant-id="${id}"]`);
  const encounter = clockOf(combat);
  const worlds = new Map<Ruleset, World>();
  const memberView = (seat: CombatantState): MemberView[] => {
    const model = actorAt(seat.actor)?.system;
    if (!(model instanceof ActorModel)) return [];
    const world =
      worlds.get(model.rules) ??
      snapshot(model.rules, { scene: combat.scene?.id ?? null, combat: combat.id });
    worlds.set(model.rules, world);
    return [viewOf(model, seat, world)];
  };

  for (const turn of turnsOf(encounter)) {
    const seats = turn.filter(rowOf);
    const [row, ...folded] = seats.flatMap((seat) => rowOf(seat) ?? []);
    if (!row) continue;
    for (const other of folded) other.classList.add("bb-folded");
    const grouped = seats.length > 1;
    if (grouped) showAsGroup(row, seats, combat);
    const view = {
      grouped,
      copies: grouped && areCopies(seats),
      members: seats.flatMap(memberView).sort(byName),
      seats: seats.map(({ id }) => id).join(" "),
      awareness: game.user.isGM &&
        !combat.started &&
        !rulesOfFight(combat)?.lacksSurprise && { aware: turn[0].aware },
      ungroup: grouped && game.user.isGM,
    };
    (row.querySelector(".token-name") ?? row).append(drawPartial("tracker-row", view));
    const [first] = view.members;
    if (first?.place && turn[0].initiative !== null) showPlace(row, first.place, first.actor);
  }
}

interface MemberView {
  actor: Ref;
  name: string;
  place: TrackerRow["place"];
}

/** Only the GM still sees the number, which is how they change the order. */
function showPlace(
  row: HTMLElement,
  { label, value }: NonNullable<TrackerRow["place"]>,
  actor: Ref,
): void {
  const view = {
    label: localize(label),
    value: seesNumbersOf(actor) ? localize(value) : "?",
    isGM: game.user.isGM,
  };
  row.querySelector(".token-initiative")?.prepend(drawPartial("tracker-place", view));
}

function showAsGroup(
  row: HTMLElement,
  seats: CombatantState[],
  combat: Combat.Implementation,
): void {
  const members = seats.flatMap(({ id }) => combat.combatants.get(id) ?? []);
  const name = row.querySelector(".name");
  // The actor that they are copies of may have a name that their tokens hide.
  const kind = members[0]?.name?.replace(NUMBERED, "") ?? "";
  const key = areCopies(seats) ? "BB.Tracker.groupName" : "BB.Tracker.mixedGroup";
  if (name) name.textContent = localize(key, { name: kind, count: seats.length });
  row.classList.add("bb-group");
  row.classList.toggle(
    "active",
    members.some(({ id }) => id === combat.combatant?.id),
  );
  row.classList.toggle(
    "defeated",
    members.every(({ isDefeated }) => isDefeated),
  );
}

function areCopies(seats: CombatantState[]): boolean {
  return seats.every(({ kin }) => kin === seats[0]?.kin);
}

function viewOf(model: ActorModel, { actor }: CombatantState, world: World): MemberView {
  const { parent, rules: ruleset } = model;
  const health = seesNumbersOf(actor) ? poolOf(model, ruleset.pools[0] ?? "") : null;
  const buttons = parent.isOwner
    ? buttonsOf(model, world).filter(({ place }) => place === "tracker")
    : [];
  const name = nameOf(parent);
  const standing = standingView(model, world);
  const view = {
    actor,
    name,
    // Under the heading "Trooper ×12", a member needs only its number.
    number: NUMBERED.exec(name)?.[1],
    defeated: ruleset.isDefeated(actorStateOf(model)),
    health,
    targeted: currentTargets().includes(parent),
    standing,
    place: standing.place,
    buttons: buttons.map(buttonView),
  };
  return view;
}
