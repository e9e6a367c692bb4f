import { total } from "../../core/records.ts";
import { text, type Text } from "../../core/text.ts";
import type { Weapon } from "../items.ts";
import type { SagaWorld } from "../types.ts";
import type { Handling } from "./handling.ts";
import type { Shot } from "./shot.ts";

export function shotsFor({ attack, rapid }: Handling, world: SagaWorld): number {
  const counted = world.settings.countAmmunition && attack.weapon.system.shots.max > 0;
  if (!counted) return 0;
  return rapid && !attack.melee ? 2 : 1;
}

export function isLoaded({ system: { shots } }: Weapon, world: SagaWorld): boolean {
  return !world.settings.countAmmunition || shots.max === 0 || shots.value > 0;
}

/** Why these attacks could not be made with the weapons as they are. */
export function weaponObjections(shots: Shot[], world: SagaWorld): Text[] {
  const weapons = new Map(shots.map(({ attack: { weapon } }) => [weapon.id, weapon]));
  return [...weapons.values()].flatMap(({ id, name, system }) => {
    if (!system.equipped) return [text("SAGA.Objection.notInHand", { name })];
    const fired = shots.filter(({ attack }) => attack.weapon.id === id);
    const needed = total(fired.map(({ handling }) => shotsFor(handling, world)));
    const left = system.shots.value;
    return needed > left ? [text("SAGA.Objection.noShots", { name, needed, left })] : [];
  });
}

/** The weapon after an attack: with fewer shots, or on the ground where it was thrown. */
export function weaponAfter(handling: Handling, world: SagaWorld): Partial<Weapon["system"]> {
  const { weapon, grip } = handling.attack;
  if (grip.thrown) return { equipped: false, kept: "ground" };
  const { shots } = weapon.system;
  return { shots: { ...shots, value: Math.max(0, shots.value - shotsFor(handling, world)) } };
}
