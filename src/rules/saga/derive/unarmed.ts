import * as v from "valibot";
import type { Creature } from "../creature.ts";
import { type Weapon, weaponSchema } from "../items.ts";
import { SIZE_TRAITS } from "../sizes.ts";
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

/** Fists and feet, as a weapon that everyone has. Its name and picture are the screen's to give. */
export function unarmedWeapon(creature: Creature, basis: Basis): Weapon {
  const { unarmedAttack, unarmedDamage } = creature.overrides;
  const usual = SIZE_TRAITS[creature.size].unarmed;
  const raised = DIE_STEPS.indexOf(usual) + amountOf(basis, "unarmedDie");
  const die = DIE_STEPS.includes(usual) && DIE_STEPS[Math.min(raised, DIE_STEPS.length - 1)];
  const system = {
    ...FISTS,
    damage: creature.unarmedDamage || die || usual,
    overrides: { attack: unarmedAttack, damage: unarmedDamage },
  };
  return { id: UNARMED, name: "", img: "", type: "weapon", system };
}
