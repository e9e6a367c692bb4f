import { weaponDeed } from "../fifth/actions/attack.ts";
import { deed, lacking, pickWeapon } from "../fifth/actions/deed.ts";
import { isCounted, spentNow } from "../fifth/budget.ts";
import { inHand, UNARMED, type Attack } from "../fifth/derive/attacks.ts";
import { hasProperty } from "../fifth/items.ts";
import type { FifthFighter, FifthWorld } from "../fifth/types.ts";
import { objectIf } from "../fifth/words.ts";

/** The weapons that it has attacked with in this turn's Attack action. Out of a fight, any in hand. */
function attackedWith(actor: FifthFighter, world: FifthWorld): Attack[] {
  if (!isCounted(actor, world)) return inHand(actor);
  const used = spentNow(actor, world, "attack").map(({ on }) => on);
  return actor.stats.attacks.filter(({ weapon }) => used.includes(weapon.id));
}

function isLightInOneHand({ weapon }: Attack): boolean {
  return (
    hasProperty(weapon, "light") && !weapon.system.twoHands && !hasProperty(weapon, "twoHanded")
  );
}

export const offHandAttack = deed({ cost: "bonus", targeted: true }, (doing) => {
  const { actor, world } = doing;
  const first = attackedWith(actor, world).filter(isLightInOneHand);
  const follows = (attack: Attack): boolean =>
    isLightInOneHand(attack) && first.some(({ weapon }) => weapon.id !== attack.weapon.id);
  const wielded = inHand(actor)
    .filter(({ weapon }) => weapon.id !== UNARMED)
    .toReversed();
  const picked = pickWeapon(
    doing,
    wielded.toSorted((a, b) => Number(follows(b)) - Number(follows(a))),
  );
  if (!picked) return lacking("heldWeapon");
  const made = weaponDeed(doing, picked.weapon.id, "bonus", "offHand");
  return {
    ...made,
    objections: [...objectIf(!follows(picked), "noOffHand", actor), ...(made.objections ?? [])],
  };
});

export const otherEnd = deed({ cost: "bonus", targeted: true }, (doing) => {
  const { actor, world } = doing;
  const picked = pickWeapon(
    doing,
    inHand(actor).filter(({ weapon }) => hasProperty(weapon, "double")),
  );
  if (!picked) return lacking("doubleWeapon");
  const { weapon } = picked;
  const allowed =
    hasProperty(weapon, "light") &&
    weapon.system.twoHands &&
    attackedWith(actor, world).some((each) => each.weapon.id === weapon.id);
  const made = weaponDeed(doing, weapon.id, "bonus", "otherEnd");
  return {
    ...made,
    objections: [...objectIf(!allowed, "noOtherEnd", actor), ...(made.objections ?? [])],
  };
});
