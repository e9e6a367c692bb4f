import { type Formula, writeFormula } from "../../../rules/core/dice.ts";
import { isNatural } from "../../../rules/saga/building/choices.ts";
import { UNARMED } from "../../../rules/saga/model/derive/unarmed.ts";
import { grants } from "../../../rules/saga/model/effects.ts";
import { itemsOfType, type Weapon } from "../../../rules/saga/model/items.ts";
import { THROWN_RANGE } from "../../../rules/saga/model/ranges.ts";
import { DAMAGE_TYPES } from "../../../rules/saga/model/terms.ts";
import { Draft } from "../draft.ts";
import { capitalised, mentioned, nameKey } from "../names.ts";
import { isAnyWeapon, MOST_ROLLS, type PrintedAttack } from "./attack-lines.ts";
import { featsIn } from "./belongings.ts";
import { withoutBrackets } from "./brackets.ts";
import { labelName } from "./labels.ts";
import { fieldText, type Printed } from "./printed.ts";

const MOST_LINES = 40;

/** The words by which a weapon that has no entry shows its group. */
const GROUP_WORDS = [
  [/pistol/i, "pistols"],
  [/rifle|carbine/i, "rifles"],
  [/cannon|launcher/i, "heavy"],
  [/vibro/i, "advancedMelee"],
] as const;

/** A line of the block, with each attack's weapon. */
export interface Line {
  attacks: { printed: PrintedAttack; weapon: string }[];
  /** What it is made with, such as "Rapid Shot". */
  remark: string;
  feats: string[];
  /** The points of Power Attack that a footnote says are in it. */
  traded: number;
}

export function diceOf({ dice, flat }: Formula): string {
  return writeFormula({ dice, flat: dice.length > 0 ? 0 : flat });
}

/** What is added to the dice. A damage with no dice is all in its formula. */
export function flatOf({ dice, flat }: Formula): number {
  return dice.length > 0 ? flat : 0;
}

export function linesOf(draft: Draft, { lines }: Printed): PrintedAttack[][] {
  const cut =
    lines[MOST_LINES]?.[0] ?? lines.find((line) => line.length > MOST_ROLLS)?.[MOST_ROLLS];
  if (cut)
    draft.warn("tooLong", labelName(cut.kind), cut.quote, {
      most: lines.length > MOST_LINES ? MOST_LINES : MOST_ROLLS,
    });
  return lines.slice(0, MOST_LINES).map((line) => line.slice(0, MOST_ROLLS));
}

/** A weapon for a printed attack: a copy of the entry that it is or is like, with what the block says of it. */
export function addWeapon(
  draft: Draft,
  { name, kind, damage, about }: PrintedAttack,
  mounted = false,
): Weapon {
  const entry = draft.lookup.weaponLike(name, mounted);
  const weapon = entry ? draft.add(entry) : draft.addPlain("weapon", name);
  const { system } = weapon;
  if (nameKey(withoutBrackets(name)) !== nameKey(weapon.name) || mounted)
    weapon.name = capitalised(name);
  if (!entry) {
    const isBeast = itemsOfType(draft.items, "class").some((each) => grants(each.system, "beast"));
    system.group = isBeast
      ? "natural"
      : (GROUP_WORDS.find(([words]) => words.test(name))?.[1] ?? "simple");
    system.types = [kind === "ranged" ? "energy" : "bludgeoning"];
    system.familiar = true;
    weapon.img =
      draft.lookup.find(isBeast ? "claw" : kind === "melee" ? "knife" : "blaster rifle", "weapon")
        ?.img ?? "";
  } else if (kind === "ranged" && system.kind === "melee") system.range = { ...THROWN_RANGE };
  system.kind = kind;
  system.equipped = true;

  const type = mentioned(DAMAGE_TYPES, about);
  if (type && !system.types.includes(type)) system.types = [type];
  const [, size, area] = /(?:(\d{1,2})[- ]{0,2}squares? )?(burst|splash|cone)\b/i.exec(about) ?? [];
  system.area =
    (["burst", "splash", "cone"] as const).find((each) => each === area?.toLowerCase()) ??
    system.area;
  if (Number(size) > 0) system.areaSize = Number(size);
  // By our rules a splash reaches only the next square, so a wider one is for the table.
  if (system.area === "splash" && Number(size) > 1) system.reminder = `${size}-square ${area}`;
  if (/\bstun\b/i.test(about) && system.stun !== "only")
    Object.assign(system, { stun: "only", stunDamage: "" });
  if (damage) system.mounting.multiplier = damage.times;
  return weapon;
}

/** Gives a creature one weapon for each that its lines name, however often they do. */
export function addArms(draft: Draft, printed: Printed): Line[] {
  const weapons = new Map<string, string>();
  const weaponFor = (attack: PrintedAttack): string => {
    if (isAnyWeapon(attack)) return attack.kind;
    if (/^unarmed/i.test(attack.name) && attack.kind === "melee") return UNARMED;
    const key = [
      attack.kind,
      nameKey(attack.name),
      /\bstun\b/i.test(attack.about),
      attack.damage?.times ?? 1,
    ].join();
    if (!weapons.has(key)) {
      const weapon = addWeapon(draft, attack);
      weapons.set(key, weapon.id);
      if (weapon.system.ammunition === "itself")
        weapon.system.shots = { value: attack.count, max: attack.count };
    }
    return weapons.get(key) ?? "";
  };

  const footnote = fieldText(printed, "footnote");
  const traded = Number(/^(\d{1,2}) points? of power attack/i.exec(footnote)?.[1] ?? 0);
  const noted = /power attack|point-? ?blank shot/i.exec(footnote)?.[0];
  return linesOf(draft, printed).map((line) => {
    const starred = noted !== undefined && line.some((attack) => attack.starred);
    const remarks = [...line.map(({ remark }) => remark), starred ? `with ${noted}` : ""].filter(
      Boolean,
    );
    return {
      attacks: line.map((attack) => ({ printed: attack, weapon: weaponFor(attack) })),
      remark: [...new Set(remarks)].join(" ").slice(0, 100),
      feats: [...line.flatMap(featsIn), ...(starred ? [noted] : [])],
      traded: starred ? traded : 0,
    };
  });
}

/** A full attack is one roll for each weapon, so "2 claws" or a pair of pistols are two items. */
export function addTwins(draft: Draft, lines: Line[], carried: Map<Weapon, number>): void {
  const attacks = lines.flatMap((line) => line.attacks);
  for (const weapon of itemsOfType(draft.items, "weapon")) {
    const limbs = attacks
      .filter((each) => each.weapon === weapon.id && isNatural(weapon))
      .map(({ printed }) => printed.count);
    const count = Math.min(MOST_ROLLS, Math.max(carried.get(weapon) ?? 1, ...limbs));
    for (let copy = 1; copy < count; copy++) draft.addTwin(weapon);
  }
}
