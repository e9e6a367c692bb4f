import * as v from "valibot";
import { same } from "../../core/changes.ts";
import { refSchema } from "../../core/intent.ts";
import { quantityOf, withQuantity } from "../../core/inventory.ts";
import { note } from "../../core/lines.ts";
import { text } from "../../core/text.ts";
import { defineStep } from "../combat/step-table.ts";
import { violationIf } from "../combat/violations.ts";
import { usualAttack } from "../combat/weapons.ts";
import type { SagaItem, Weapon } from "../model/items.ts";
import type { SagaActor, SagaOutcome, SagaWorld } from "../model/types.ts";
import { onWeapon } from "./gear.ts";

export const reloadWeapon = onWeapon(
  "fa-battery-full",
  "move",
  "nothingToReload",
  ({ shots, ammunition }) => shots.value < shots.max && ammunition !== "itself",
  ({ actor, world }, weapon) => {
    const { ammunition } = weapon.system;
    const keeper = keeperOf(actor, weapon, world);
    // A vehicle's gun that counts its shots fires missiles or the like, which are never free.
    const needsSpare = world.settings.countAmmunition && (ammunition !== "none" || !!weapon.mount);
    const lack = ammunition === "none" ? "noKindOfAmmunition" : "noAmmunition";
    return {
      violations: violationIf(needsSpare && !spareAmmunition(keeper, weapon), lack, keeper, {
        ammunition: text(`SAGA.Ammunition.${ammunition}`),
        weapon: weapon.name,
      }),
      provokes: [],
      steps: [reload({ actor: actor.ref, weapon: weapon.id })],
    };
  },
);

/** One of these is one shot. One of any other kind fills the weapon. */
const SINGLE_SHOTS = ["grenade", "missile", "concussionMissile", "torpedo"];

/** Who carries the weapon and its spares: a gunner's gun is the vehicle's. */
export function keeperOf(user: SagaActor, { mount }: Weapon, world: SagaWorld): SagaActor {
  return mount && user.stats.crewPosition ? world.actor(user.stats.crewPosition.vehicle) : user;
}

export function spareAmmunition({ items }: SagaActor, weapon: Weapon): SagaItem | undefined {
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

export const reload = defineStep(
  "reload",
  { actor: refSchema, weapon: v.string() },
  ({ actor, weapon: id }, world): SagaOutcome => {
    const user = world.actor(actor);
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
  },
);
