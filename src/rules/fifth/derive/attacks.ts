import * as v from "valibot";
import { attackKeys, bonusesTo } from "../../core/bonuses.ts";
import { hasNumber } from "../../core/dice.ts";
import type { Modifier, Sum } from "../../core/modifiers.ts";
import { text, type Text, UserError, verbatim } from "../../core/text.ts";
import type { Creature } from "../creature.ts";
import type { EditionModel } from "../edition.ts";
import { heldBy } from "../held.ts";
import { hasProperty, itemsOfKind, itemTypes, type Weapon } from "../items.ts";
import { type Ability, FEET_PER_SQUARE } from "../terms.ts";
import type { FifthActor } from "../types.ts";
import { abilityModifier, modifier, sum, sumOrTyped } from "../words.ts";
import type { Basis } from "./index.ts";

export const UNARMED = "unarmed";

/** How a weapon is being used. */
export interface Grip {
  thrown: boolean;
  twoHands: boolean;
  /** The bonus attack of two-weapon fighting, or with a double weapon's other end. */
  extra: "none" | "offHand" | "otherEnd";
  stun: boolean;
  /** Null for the best that it allows. */
  ability: Ability | null;
}

export interface Attack {
  weapon: Weapon;
  label: Text;
  grip: Grip;
  melee: boolean;
  ability: Ability;
  /** In feet. */
  reach: number;
  toHit: Sum;
  dice: string;
  damage: Sum;
}

export function unarmedStrike({ terms }: EditionModel): Weapon {
  const system = { kind: "melee", damage: "1", damageType: "kinetic", properties: ["natural"] };
  return {
    id: UNARMED,
    name: "",
    img: "",
    type: `${terms.id}Weapon`,
    system: v.parse(itemTypes(terms).Weapon, system),
  };
}

export function attackWith(
  weapon: Weapon,
  chosen: Partial<Grip>,
  source: Creature,
  basis: Basis,
  edition: EditionModel,
): Attack {
  const { system } = weapon;
  const grip: Grip = {
    thrown: false,
    twoHands: system.twoHands,
    extra: "none",
    stun: false,
    ability: null,
    ...chosen,
  };
  const melee = system.kind === "melee" && !grip.thrown;
  const ability = grip.ability ?? bestOf(edition.attackAbilities(weapon, melee), basis);
  const knack = abilityModifier(ability, basis.modifiers[ability]);
  // A bonus attack loses the modifier, unless it is a penalty.
  const without = (extra: Grip["extra"]): Modifier[] =>
    grip.extra === extra && knack.value > 0 ? [modifier(extra, -knack.value)] : [];
  const addsAbility = edition.addsAbilityToDamage(weapon, melee);

  const toHit = sumOrTyped(
    [
      knack,
      modifier("proficiency", system.proficient ? basis.proficiency.total : 0),
      modifier("weapon", system.attackBonus),
      modifier("bonus", source.bonuses.attack),
    ],
    system.overrides.attack,
  );
  const second =
    grip.extra === "otherEnd" || (grip.twoHands && melee && hasProperty(weapon, "versatile"));
  const dice = (second && system.secondDamage) || system.damage;
  const own = modifier("weapon", system.damageBonus);
  const damage =
    weapon.id !== UNARMED && isPrinted(dice, source)
      ? sum([])
      : sumOrTyped(
          addsAbility ? [knack, own, modifier("bonus", source.bonuses.damage)] : [own],
          system.overrides.damage,
        );
  return {
    weapon,
    label: weapon.id === UNARMED ? text("FIFTH.Unarmed") : verbatim(weapon.name),
    grip,
    melee,
    ability,
    reach: source.reach + (hasProperty(weapon, "reach") ? FEET_PER_SQUARE : 0),
    toHit: sum([
      ...toHit.terms,
      ...without("otherEnd"),
      ...bonusesTo(source, ...attackKeys("attack", melee)),
    ]),
    dice,
    damage: sum([
      ...damage.terms,
      ...(addsAbility ? without("offHand") : []),
      ...bonusesTo(source, ...attackKeys("damage", melee)),
    ]),
  };
}

/** Whether a weapon's damage has every bonus in it already, in the hands of this owner. */
export function isPrinted(damage: string, owner: Creature): boolean {
  return owner.printedDamage && hasNumber(damage);
}

export function bestOf(abilities: [Ability, ...Ability[]], { modifiers }: Basis): Ability {
  return abilities.reduce((best, each) => (modifiers[each] > modifiers[best] ? each : best));
}

export function usualAttack({ name, stats }: FifthActor, id: string): Attack {
  const attack = stats.attacks.find(({ weapon }) => weapon.id === id);
  if (!attack) throw new UserError("BB.Problem.weaponGone", { name });
  return attack;
}

export function inHand({ stats }: FifthActor): Attack[] {
  return stats.attacks.filter(({ weapon }) => weapon.system.equipped);
}

/** The hands that are taken up, but for any on this weapon. A second hand on a weapon lets go for free. */
export function busyHands(actor: FifthActor, butFor = ""): number {
  const wielded = inHand(actor).filter(
    ({ weapon }) => weapon.id !== butFor && !hasProperty(weapon, "natural"),
  );
  const shields = itemsOfKind(actor.items, "Armor").filter(
    ({ system }) => system.equipped && system.kind === "shield",
  );
  return wielded.length + shields.length + heldBy(actor, "grappling").length;
}
