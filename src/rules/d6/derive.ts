import { bonusesTo } from "../core/bonuses.ts";
import { DIE, pipsOf, signedCode, writeCode } from "../core/die-codes.ts";
import { type Modifier, stack, type Sum } from "../core/modifiers.ts";
import { text, type Text, UserError, verbatim } from "../core/text.ts";
import { wornArmor } from "./armor.ts";
import { type Character, effectLabel } from "./character.ts";
import { isMove } from "./declaration.ts";
import { type D6Item, FIST, type Weapon } from "./items.ts";
import { type Attribute, ATTRIBUTES, SKILLS_OF } from "./skills.ts";

/** An attribute or a skill. Its sum is in pips, as all of this ruleset's are. */
export interface Pool {
  id: string;
  label: Text;
  attribute: Attribute;
  raised: boolean;
  sum: Sum;
}

export interface Attack {
  id: string;
  label: Text;
  img: string;
  weapon: Weapon;
  /** The id of the pool that it rolls. */
  skill: string;
  damage: Sum;
}

export interface Stats {
  pools: Pool[];
  attacks: Attack[];
  /** Strength and armor, against damage. */
  resistance: Sum;
  /** It has a melee weapon in hand. */
  armed: boolean;
  /** Dice lost to doing several things this round. */
  actionPenalty: number;
}

export function derive(character: Character, items: D6Item[]): Stats {
  const armor = wornArmor(items).map(({ id, name, system }) =>
    dice(id, verbatim(name), pips(system.code)),
  );
  const skillUses = character.declared.filter((deed) => !isMove(deed)).length + character.reactions;
  const actionPenalty = Math.max(0, skillUses - 1);
  const runs = character.declared.some(({ kind }) => kind === "run");
  const penalties = [
    dice("actions", text("D6.Modifier.actions", { count: skillUses }), -actionPenalty * DIE),
    dice("running", text("D6.Modifier.running"), runs ? -DIE : 0),
    dice("wounded", text("D6.Condition.wounded"), character.wound === "wounded" ? -DIE : 0),
  ];
  const encumbrance = armor.map(({ id, label, value }) => dice(id, label, -value));

  const bonus = (...keys: string[]): Modifier[] =>
    bonusesTo(character, ...keys).map(({ id, label, value }) => dice(id, label, value));

  const pool = (id: string, label: Text, attribute: Attribute, code = ""): Pool => {
    const own = code ? ownDice(character, label, code) : attributeDice(character, attribute);
    const effects = character.timed.flatMap((each, index) =>
      each.affects === "all" || each.affects === attribute
        ? [dice(`timed-${index}`, effectLabel(each), each.pips)]
        : [],
    );
    const sum = add([
      ...own,
      ...(attribute === "dexterity" ? encumbrance : []),
      ...effects,
      ...bonus(
        `attributes.${attribute}`,
        ...(id === attribute ? [] : ["skills.all", `skills.${id}`]),
      ),
      ...penalties,
    ]);
    return { id, label, attribute, raised: code !== "", sum };
  };
  const pools = [
    ...ATTRIBUTES.values.flatMap((attribute) => [
      pool(attribute, text(`D6.Skill.${attribute}`), attribute),
      ...SKILLS_OF[attribute].map((id) =>
        pool(id, text(`D6.Skill.${id}`), attribute, character.skills[id]),
      ),
    ]),
    ...character.ownSkills
      .filter(({ name }) => name !== "")
      .map(({ name, attribute, code }) => pool(ownId(name), verbatim(name), attribute, code)),
  ];

  const strength = [...attributeDice(character, "strength"), ...bonus("attributes.strength")];
  const attack = (id: string, label: Text, img: string, weapon: Weapon): Attack => {
    const skill = pools.find((each) => each.id === ownId(weapon.ownSkill))?.id ?? weapon.skill;
    const own = dice("weapon", label, pips(weapon.damage));
    const damage = add([
      ...(weapon.addsStrength ? [...strength, own] : [{ ...own, shown: writeCode(own.value) }]),
      ...bonus("damage"),
    ]);
    return { id, label, img, weapon, skill, damage };
  };
  const inHand = items.flatMap(({ id, name, img, type, system }) =>
    type === "d6Weapon" && system.equipped ? [attack(id, verbatim(name), img, system)] : [],
  );
  return {
    pools,
    attacks: [...inHand, attack("unarmed", text("D6.Fist"), "", FIST)],
    resistance: add([...strength, ...armor, ...bonus("resistance")]),
    armed: inHand.some(({ weapon }) => weapon.kind === "close" && weapon.skill !== "brawling"),
    actionPenalty,
  };
}

export function findPool({ pools }: Stats, id: string): Pool {
  const pool = pools.find((each) => each.id === id);
  if (!pool) throw new UserError("D6.Problem.noSuchSkill", { name: id });
  return pool;
}

/** A modifier of so many pips, written as a die code. */
export function dice(id: string, label: Text, value: number): Modifier {
  return { id, label, value, shown: signedCode(value) };
}

function ownId(name: string): string {
  return `own:${name.toLowerCase()}`;
}

/** Sheets refuse a bad code, but a macro can store one. It is worth nothing. */
function pips(code: string): number {
  return pipsOf(code) ?? 0;
}

function add(modifiers: Modifier[]): Sum {
  return stack(modifiers, { addingTypes: [] });
}

function attributeDice(character: Character, attribute: Attribute): Modifier[] {
  return ownDice(character, text(`D6.Skill.${attribute}`), character.attributes[attribute]);
}

function ownDice({ usingForce }: Character, label: Text, code: string): Modifier[] {
  const value = pips(code);
  return [
    { id: "base", label, value, shown: writeCode(value) },
    dice("force", text("D6.Condition.usingForce"), usingForce ? value : 0),
  ];
}
