import * as v from "valibot";
import { text, type Text, verbatim } from "../../../core/text.ts";
import type { Creature, Routine, RoutineRoll } from "../creature.ts";
import { type Weapon, weaponSchema } from "../items.ts";
import { type Attack, deriveAttack, findWeapon } from "./attacks.ts";
import type { Stats } from "./index.ts";

// A routine is one attack line of a stat block. It keeps only what the line adds to a weapon's own
// numbers, so that it follows them through wounds and effects.

/** What a weapon carries while it is used in a routine. */
export interface AsPrinted
  extends Pick<Routine, "remark" | "includes">, Pick<RoutineRoll, "attack" | "damage"> {}

/** In place of a weapon's id, for a line such as "by weapon +5". */
export function isPlaceholder(id: string): id is "melee" | "ranged" {
  return id === "melee" || id === "ranged";
}

/** Undefined if the roll's weapon is gone. */
export function routineAttack(
  creature: Creature,
  stats: Stats,
  routine: Routine,
  roll: RoutineRoll,
): Attack | undefined {
  const weapon = printedWeapon(stats, routine, roll);
  return weapon && deriveAttack(creature, stats, weapon);
}

export function printedWeapon(
  stats: Stats,
  { remark, includes }: Routine,
  { weapon: id, attack, dice, damage }: RoutineRoll,
): Weapon | undefined {
  const weapon: Weapon | undefined = isPlaceholder(id)
    ? {
        id,
        name: "",
        img: "",
        type: "weapon",
        system: v.parse(weaponSchema, { kind: id, damage: "0", familiar: true }),
      }
    : findWeapon(stats, id);
  return (
    weapon && {
      ...weapon,
      system: { ...weapon.system, damage: dice || weapon.system.damage },
      printed: { remark, includes, attack, damage },
    }
  );
}

/** Whether it does anything that its weapon's own button does not. */
export function isWorthAButton({ remark, autofire, rolls }: Routine, { attacks }: Stats): boolean {
  const isUsable =
    rolls.length > 0 &&
    rolls.every((roll) => attacks.some(({ weapon }) => weapon.id === roll.weapon));
  return (
    isUsable &&
    (rolls.length > 1 ||
      remark !== "" ||
      autofire ||
      rolls.some(({ attack, dice, damage }) => attack !== 0 || damage !== 0 || dice !== ""))
  );
}

export function routineName({ remark, autofire, rolls }: Routine, { attacks }: Stats): Text {
  const names = [...new Set(rolls.map(({ weapon }) => weapon))].map((id) => {
    const name = attacks.find(({ weapon }) => weapon.id === id)?.label ?? verbatim("");
    const count = rolls.filter(({ weapon }) => weapon === id).length;
    return count > 1 ? text("SAGA.Routine.several", { name, count }) : name;
  });
  const weapons = names.reduce((first, second) => text("SAGA.Routine.both", { first, second }));
  return remark || autofire
    ? text("SAGA.Routine.remarked", { weapons, remark: remark || text("SAGA.Routine.onAutofire") })
    : weapons;
}
