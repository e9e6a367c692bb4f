import * as v from "valibot";
import type { Creature } from "../creature.ts";
import { weaponSchema, type Weapon } from "../items.ts";
import { sum } from "../modifiers.ts";
import { SIZE_TRAITS } from "../sizes.ts";
import { effectsOn, type Basis } from "./basis.ts";

export const UNARMED = "unarmed";

const DIE_STEPS = ["1", "1d2", "1d3", "1d4", "1d6", "1d8", "1d10", "1d12"];

const FISTS = v.parse(weaponSchema, {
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
  const raised = DIE_STEPS.indexOf(usual) + sum(effectsOn(basis, ["unarmedDie"])).total;
  const die = DIE_STEPS.includes(usual) && DIE_STEPS[Math.min(raised, DIE_STEPS.length - 1)];
  const system = {
    ...FISTS,
    damage: creature.unarmedDamage || die || usual,
    overrides: { attack: unarmedAttack, damage: unarmedDamage },
  };
  return { id: UNARMED, name: "", img: "", type: "weapon", system };
}
