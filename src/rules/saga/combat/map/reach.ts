import type { ActionForm } from "../../../core/action-form.ts";
import type { Ref } from "../../../core/intent.ts";
import { othersOnMap } from "../../../core/on-map.ts";
import { text } from "../../../core/text.ts";
import { reachDistance } from "../../../grid/distance.ts";
import { flanks, threatens } from "../../../grid/melee.ts";
import type { Space } from "../../../grid/types.ts";
import type { Attack } from "../../model/derive/attacks.ts";
import type { SagaActor, SagaWorld } from "../../model/types.ts";
import { alliesOf, isActive, standingFoes } from "../sides.ts";
import { concealmentAt, concealmentFor, coverFrom, type Placed, type Reading } from "./sight.ts";
import { isThreatening, threateningAttacks } from "./threat.ts";

export function reachWith({ stats }: SagaActor, { weapon, melee }: Attack): number {
  return stats.reach.total + (melee ? weapon.system.extraReach : 0);
}

/** The weapons that threaten a space. Off the map, any that can make an attack of opportunity. */
export function attacksReaching(guard: SagaActor, space: Space | null): Attack[] {
  const apart = guard.space && space ? reachDistance(guard.space, space) : 0;
  return threateningAttacks(guard).filter((attack) => apart <= reachWith(guard, attack));
}

export function threatensSpace(guard: SagaActor, space: Space, { ground }: SagaWorld): boolean {
  const reach = Math.max(...threateningAttacks(guard).map((attack) => reachWith(guard, attack)));
  return (
    !!ground &&
    !!guard.space &&
    isThreatening(guard) &&
    threatens(ground, guard.space, reach, space)
  );
}

/** Whether the guard could strike someone standing there: not through cover, and not blind. */
export function hasOpening(
  guard: SagaActor,
  victim: SagaActor,
  space: Space,
  world: SagaWorld,
): boolean {
  // An offer to strike a hidden token would give it away.
  if (victim.hidden || !threatensSpace(guard, space, world)) return false;
  const cover = coverFrom(
    guard.space,
    { ...victim, space },
    { attacker: guard.ref, melee: true },
    world,
  );
  const open = cover.value === "none" || !world.settings.policy.coverStopsOpportunity;
  return open && concealmentFor(victim, concealmentAt(guard, space, true, world).value) !== "total";
}

function activeAllies(actor: SagaActor, world: SagaWorld): Placed[] {
  return othersOnMap(actor, world).filter((other) => other.side === actor.side && isActive(other));
}

export function flankingOn(
  attacker: SagaActor,
  foe: SagaActor,
  world: SagaWorld,
): Reading<boolean> {
  const [own, theirs] = [attacker.space, foe.space];
  if (!own || !theirs) return { value: false };
  const helps = (ally: Placed): boolean =>
    world.settings.anyAllyFlanks
      ? reachDistance(ally.space, theirs) <= Math.max(1, ally.stats.reach.total)
      : threatensSpace(ally, theirs, world);
  const ally = activeAllies(attacker, world).find(
    (each) => each.ref !== foe.ref && helps(each) && flanks(own, each.space, theirs),
  );
  return { value: !!ally, note: ally && text("SAGA.Reason.flankingWith", { name: ally.name }) };
}

/** Whether an ally is next to the target of a shot. Nobody is in a melee with a door. */
export function meleeAround(
  attacker: SagaActor,
  target: SagaActor,
  world: SagaWorld,
): Reading<boolean> {
  const [{ ground }, { space }] = [world, target];
  if (!ground || !space || target.system.nature === "object") return { value: false };
  const ally = activeAllies(attacker, world).find(
    (each) => each.ref !== target.ref && threatens(ground, each.space, 1, space),
  );
  return { value: !!ally, note: ally && text("SAGA.Reason.nextTo", { name: ally.name }) };
}

export function adjacentAllies(actor: SagaActor, world: SagaWorld): SagaActor[] {
  const [{ ground }, { space }] = [world, actor];
  if (!ground || !space) return [];
  return alliesOf(actor, world).filter(
    (ally) => isActive(ally) && ally.space && threatens(ground, ally.space, 1, space),
  );
}

/** Who has the chance of an attack on someone who drops their guard. `near` are known to be close. */
export function readGuards(
  form: ActionForm,
  actor: SagaActor,
  world: SagaWorld,
  near: Ref[],
): Ref[] {
  if (!world.settings.offerOpportunities) return [];
  const threatens = (guard: SagaActor): boolean => {
    const { ref, name } = guard;
    const label = text("SAGA.Choice.threatenedBy", { name });
    const close =
      actor.space && guard.space
        ? hasOpening(guard, actor, actor.space, world)
        : near.includes(ref) && !actor.hidden;
    // A stored key may hold no dots.
    return form.switch(`threat-${ref.replaceAll(".", "-")}`, close, { label, folded: !close });
  };
  return standingFoes(actor, world)
    .filter(isThreatening)
    .filter(threatens)
    .map(({ ref }) => ref);
}
