import * as v from "valibot";
import type { Creature } from "../creature.ts";
import { type Weapon, weaponSchema } from "../items.ts";
import { SIZE_TRAITS, sizesAbove } from "../sizes.ts";
import type { Appendage } from "../terms.ts";
import type { Basis } from "./basis.ts";
import { amountOf } from "./effects.ts";

export const UNARMED = "unarmed";

const DIE_STEPS = ["1", "1d2", "1d3", "1d4", "1d6", "1d8", "1d10", "1d12"];

const FISTS = v.parse(weaponSchema, {
  key: UNARMED,
  kind: "melee",
  group: "simple",
  size: "fine",
  types: ["bludgeoning"],
  familiar: true,
});

/** A Medium droid's damage. */
const APPENDAGE_DICE: Record<Appendage, string> = {
  probe: "1",
  instrument: "1d2",
  tool: "1d3",
  hand: "1d3",
  claw: "1d4",
};

/** Fists and feet, as a weapon that everyone has. Its name and picture are the screen's to give. */
export function unarmedWeapon(creature: Creature, basis: Basis): Weapon {
  const { unarmedAttack, unarmedDamage } = creature.overrides;
  const system = {
    ...FISTS,
    damage: unarmedDice(creature, basis),
    overrides: { attack: unarmedAttack, damage: unarmedDamage },
  };
  return { id: UNARMED, name: "", img: "", type: "weapon", system };
}

/** The rules give only Small's and Medium's, which are those of a claw. The rest follow suit. */
function unarmedDice(creature: Creature, basis: Basis): string {
  const { size, nature, appendage, unarmedDamage } = creature;
  const usual =
    nature === "droid"
      ? stepped(APPENDAGE_DICE[appendage], sizesAbove(size, "medium"))
      : SIZE_TRAITS[size].claw;
  return unarmedDamage || stepped(usual, amountOf(basis, "unarmedDie"));
}

function stepped(die: string, steps: number): string {
  if (!DIE_STEPS.includes(die)) return die;
  const place = Math.max(0, DIE_STEPS.indexOf(die) + steps);
  return DIE_STEPS[Math.min(place, DIE_STEPS.length - 1)] ?? die;
}

/** A weapon as it is on this creature: jaws and claws are as big as it is, and a glove is a fist. */
export function fitted(creature: Creature, basis: Basis, weapon: Weapon): Weapon {
  const { damageFrom } = weapon.system;
  if (damageFrom === "dice") return weapon;
  const { size } = creature;
  const changes =
    damageFrom === "unarmed"
      ? { damage: unarmedDice(creature, basis) }
      : { damage: SIZE_TRAITS[size][damageFrom], size };
  return { ...weapon, system: { ...weapon.system, ...changes } };
}
