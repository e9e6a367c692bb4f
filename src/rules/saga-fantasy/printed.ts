import { hasNumber, parseFormula, splitBonus } from "../core/dice.ts";
import { orUserError, UserError } from "../core/text.ts";
import type { FantasyCreature } from "./creature.ts";
import type { FantasyWeapon } from "./items.ts";
import { damageForSize, growth, shifted } from "./sizes.ts";

type Weapon = FantasyWeapon["system"];

/** A weapon's damage in its owner's hands. A printed 2d6+4 is 2d6 at any size, with a typed bonus of 4. */
export function damageInHand(
  { damage, overrides, madeFor }: Weapon,
  owner: FantasyCreature,
): Pick<Weapon, "damage" | "overrides"> {
  const isPrinted = owner.printedDamage && hasNumber(damage);
  const formula = isPrinted ? orUserError(() => parseFormula(damage)) : null;
  if (!formula || formula instanceof UserError)
    return { damage: damageForSize(damage, shifted(madeFor, growth(owner))), overrides };
  const { dice, bonus } = splitBonus(formula);
  return {
    damage: damageForSize(dice, shifted("medium", growth(owner))),
    overrides: { ...overrides, damage: bonus || (overrides.damage ?? 0) },
  };
}
