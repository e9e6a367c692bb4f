import { bonusesTo } from "../../core/bonuses.ts";
import type { Modifier, Sum } from "../../core/modifiers.ts";
import { recordOf, total } from "../../core/records.ts";
import type { Creature } from "../creature.ts";
import type { EditionModel, FifthSettings } from "../edition.ts";
import { type FifthItem, isKind, type ItemOf, itemsOfKind } from "../items.ts";
import { ABILITIES, type Ability, type Movement, MOVEMENTS } from "../terms.ts";
import { abilityModifier, modifier, sum, sumOrTyped } from "../words.ts";
import { type Afflictions, afflictionsOf } from "./afflictions.ts";
import { armorTerms, wornArmor } from "./armor.ts";
import { type Attack, attackWith, unarmedStrike } from "./attacks.ts";
import { type Use, useOf } from "./uses.ts";

export interface Stats extends Basis {
  saves: Record<Ability, Sum>;
  skills: Record<string, Sum>;
  initiative: Sum;
  passivePerception: number;
  armorClass: Sum;
  speeds: Record<Movement, number>;
  maximumHp: number;
  /** In one Attack action. */
  attackCount: number;
  attacks: Attack[];
  uses: Use[];
}

/** What everything else is worked out from. */
export interface Basis extends Afflictions {
  proficiency: Sum;
  scores: Record<Ability, number>;
  modifiers: Record<Ability, number>;
}

const RANK_MULTIPLES = { none: 0, proficient: 1, expert: 2 };

export function derive(
  source: Creature,
  items: FifthItem[],
  { edition }: FifthSettings<EditionModel>,
): Stats {
  const { bonuses, overrides } = source;
  const proficiency = sumOrTyped(
    [modifier("level", Math.ceil(source.level / 4) + 1)],
    overrides.proficiency,
  );
  const scores = recordOf(
    ABILITIES.values,
    (ability) => source.abilities[ability] + sum(bonusesTo(source, `abilities.${ability}`)).total,
  );
  const modifiers = recordOf(ABILITIES.values, (ability) => Math.floor((scores[ability] - 10) / 2));
  // Active Effects come on top of a total that was typed in by hand.
  const affected = ({ terms }: Sum, ...keys: string[]): Sum =>
    sum([...terms, ...bonusesTo(source, ...keys)]);
  const armor = wornArmor(items);
  const basis = { ...afflictionsOf(source, armor, edition), proficiency, scores, modifiers };

  const trained = (ability: Ability, times: number): Modifier[] => [
    abilityModifier(ability, modifiers[ability]),
    modifier(times > 1 ? "expertise" : "proficiency", times * proficiency.total),
  ];
  const skills = recordOf(Object.keys(edition.terms.skills), (skill) => {
    const { rank = "none", override = null } = source.skills[skill] ?? {};
    const own = trained(edition.terms.skills[skill] ?? "wis", RANK_MULTIPLES[rank]);
    return affected(sumOrTyped(own, override), "skills.all", `skills.${skill}`);
  });
  const weapons = [...itemsOfKind(items, "Weapon"), unarmedStrike(edition)];
  return {
    ...basis,
    skills,
    saves: recordOf(ABILITIES.values, (ability) => {
      const { proficient, override } = source.saves[ability];
      const own = [...trained(ability, Number(proficient)), modifier("bonus", bonuses.saves)];
      return affected(sumOrTyped(own, override), "saves", `save.${ability}`);
    }),
    initiative: sum([
      ...trained("dex", Number(edition.initiativeAddsProficiency)),
      modifier("bonus", bonuses.initiative),
      ...bonusesTo(source, "initiative"),
    ]),
    passivePerception: 10 + (skills.perception?.total ?? 0),
    armorClass: affected(
      sumOrTyped(
        [...armorTerms(armor, modifiers.dex, edition), modifier("bonus", bonuses.armorClass)],
        overrides.armorClass,
      ),
      "armorClass",
    ),
    speeds: recordOf(MOVEMENTS.values, (movement) => speedOf(source, movement, armor, basis)),
    maximumHp: basis.rules.reduce(
      (most, { rule, level }) => rule.maximumHp?.(most, level) ?? most,
      source.hp.max,
    ),
    attackCount: Math.max(source.attacks, total(weapons.map(({ system }) => system.multiattack))),
    attacks: weapons.map((weapon) => attackWith(weapon, {}, source, basis, edition)),
    uses: items.flatMap((item) =>
      isKind(item, "Power") || isKind(item, "Gear") ? useOf(item, source, basis, edition) : [],
    ),
  };
}

const HEAVY_ARMOR_SLOWS = 10;

function speedOf(
  source: Creature,
  movement: Movement,
  worn: ItemOf<"Armor">[],
  { rules, scores }: Basis,
): number {
  const burdened = worn.some(({ system }) => scores.str < system.minimumStrength);
  const bonus = movement === "walk" ? sum(bonusesTo(source, "speed")).total : 0;
  const unhindered = source.speeds[movement] + bonus - (burdened ? HEAVY_ARMOR_SLOWS : 0);
  return Math.max(
    0,
    rules.reduce((speed, { rule, level }) => rule.speed?.(speed, level) ?? speed, unhindered),
  );
}
