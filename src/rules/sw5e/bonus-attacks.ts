import { planWeaponAttack } from "../fifth/actions/attack.ts";
import { defineAction, lacking, pickWeapon } from "../fifth/actions/define.ts";
import { isCounted, spentNow } from "../fifth/budget.ts";
import { type Attack, inHand, UNARMED } from "../fifth/derive/attacks.ts";
import { hasProperty } from "../fifth/items.ts";
import type { FifthActor, FifthWorld } from "../fifth/types.ts";
import { violationIf } from "../fifth/words.ts";

/** The weapons that it has attacked with in this turn's Attack action. Out of a fight, any in hand. */
function attackedWith(actor: FifthActor, world: FifthWorld): Attack[] {
  if (!isCounted(actor, world)) return inHand(actor);
  const used = spentNow(actor, world, "attack").map(({ on }) => on);
  return actor.stats.attacks.filter(({ weapon }) => used.includes(weapon.id));
}

function isLightInOneHand({ weapon }: Attack): boolean {
  return (
    hasProperty(weapon, "light") && !weapon.system.twoHands && !hasProperty(weapon, "twoHanded")
  );
}

export const offHandAttack = defineAction(
  { icon: "fa-hand-back-fist", cost: "bonus", targeted: true },
  (context) => {
    const { actor, world } = context;
    const first = attackedWith(actor, world).filter(isLightInOneHand);
    const follows = (attack: Attack): boolean =>
      isLightInOneHand(attack) && first.some(({ weapon }) => weapon.id !== attack.weapon.id);
    const wielded = inHand(actor)
      .filter(({ weapon }) => weapon.id !== UNARMED)
      .toReversed();
    const picked = pickWeapon(
      context,
      wielded.toSorted((a, b) => Number(follows(b)) - Number(follows(a))),
    );
    if (!picked) return lacking("heldWeapon");
    const made = planWeaponAttack(context, picked.weapon.id, "bonus", "offHand");
    return {
      ...made,
      violations: [
        ...violationIf(!follows(picked), "noOffHand", actor),
        ...(made.violations ?? []),
      ],
    };
  },
);

export const otherEnd = defineAction(
  { icon: "fa-arrows-left-right", cost: "bonus", targeted: true },
  (context) => {
    const { actor, world } = context;
    const picked = pickWeapon(
      context,
      inHand(actor).filter(({ weapon }) => hasProperty(weapon, "double")),
    );
    if (!picked) return lacking("doubleWeapon");
    const { weapon } = picked;
    const allowed =
      hasProperty(weapon, "light") &&
      weapon.system.twoHands &&
      attackedWith(actor, world).some((each) => each.weapon.id === weapon.id);
    const made = planWeaponAttack(context, weapon.id, "bonus", "otherEnd");
    return {
      ...made,
      violations: [...violationIf(!allowed, "noOtherEnd", actor), ...(made.violations ?? [])],
    };
  },
);
