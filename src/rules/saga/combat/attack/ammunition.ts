import { total } from "../../../core/records.ts";
import { type Text, text } from "../../../core/text.ts";
import type { Weapon } from "../../model/items.ts";
import { LAST_STEP } from "../../model/track.ts";
import type { SagaWorld } from "../../model/types.ts";
import type { Handling } from "./handling.ts";

export function shotsFor({ attack, shots }: Handling, world: SagaWorld): number {
  const counted = world.settings.countAmmunition && attack.weapon.system.shots.max > 0;
  return counted ? shots : 0;
}

export function isLoaded({ system: { shots } }: Weapon, world: SagaWorld): boolean {
  return !world.settings.countAmmunition || shots.max === 0 || shots.value > 0;
}

/** Why these attacks could not be made with the weapons as they are. */
export function weaponViolations(handlings: Handling[], world: SagaWorld): Text[] {
  const weapons = new Map(handlings.map(({ attack: { weapon } }) => [weapon.id, weapon]));
  return [...weapons.values()].flatMap(({ id, name, system }) => {
    if (!system.equipped) return [text("SAGA.Objection.notInHand", { name })];
    if (system.step === LAST_STEP) return [text("SAGA.Objection.deviceDisabled", { name })];
    const fired = handlings.filter(({ attack }) => attack.weapon.id === id);
    const steady =
      system.group === "rifles" || system.group === "heavy" || system.stock === "extended";
    if (!steady && fired.some(({ braced }) => braced))
      return [text("SAGA.Objection.cannotBrace", { name })];
    const needed = total(fired.map((handling) => shotsFor(handling, world)));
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
