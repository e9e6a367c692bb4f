import { same } from "../../core/changes.ts";
import { quantityOf, withQuantity } from "../../core/inventory.ts";
import { note } from "../../core/lines.ts";
import { text } from "../../core/text.ts";
import type { SagaItem, Weapon } from "../items.ts";
import type { StepOf } from "../steps/step.ts";
import type { SagaFighter, SagaOutcome, SagaWorld } from "../types.ts";
import { usualAttack } from "./handling.ts";

/** One of these is one shot. One of any other kind fills the weapon. */
const SINGLE_SHOTS = ["grenade", "missile", "concussionMissile", "torpedo"];

/** Who carries the weapon and its spares: a gunner's gun is the vehicle's. */
export function keeperOf(user: SagaFighter, { mount }: Weapon, world: SagaWorld): SagaFighter {
  return mount && user.stats.berth ? world.fighter(user.stats.berth.vehicle) : user;
}

export function spareAmmunition({ items }: SagaFighter, weapon: Weapon): SagaItem | undefined {
  const { ammunition, damage, types } = weapon.system;
  const suits = ({ type, system }: SagaItem): boolean => {
    if (type === "equipment") return ammunition !== "none" && system.ammunition === ammunition;
    // A launcher fires the grenades that can also be thrown.
    const isGrenade = type === "weapon" && system.ammunition === "itself";
    return (
      isGrenade && ammunition === "grenade" && system.damage === damage && same(system.types, types)
    );
  };
  return items.find((item) => suits(item) && quantityOf(item) > 0);
}

export function reload({ actor, weapon: id }: StepOf<"reload">, world: SagaWorld): SagaOutcome {
  const user = world.fighter(actor);
  const { weapon } = usualAttack(user, id);
  const keeper = keeperOf(user, weapon, world);
  const { shots, ammunition } = weapon.system;
  const spare = world.settings.countAmmunition ? spareAmmunition(keeper, weapon) : undefined;
  const bySingles = spare && SINGLE_SHOTS.includes(ammunition);
  const used = bySingles ? Math.min(quantityOf(spare), shots.max - shots.value) : 1;
  const value = bySingles ? shots.value + used : shots.max;
  return {
    lines: [note(text("SAGA.Line.reloaded", { weapon: weapon.name, shots: value }))],
    patch: {
      actor: keeper.ref,
      items: [
        { id, system: { shots: { ...shots, value } } },
        ...(spare ? [withQuantity(spare, quantityOf(spare) - used)] : []),
      ],
    },
  };
}
