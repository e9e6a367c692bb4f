import { type Formula, writeFormula } from "../../../rules/core/dice.ts";
import { isNatural } from "../../../rules/saga/building/choices.ts";
import type { Routine } from "../../../rules/saga/creature.ts";
import { type Attack, isProficient } from "../../../rules/saga/derive/attacks.ts";
import type { Stats } from "../../../rules/saga/derive/index.ts";
import { routineAttack } from "../../../rules/saga/derive/routines.ts";
import { UNARMED } from "../../../rules/saga/derive/unarmed.ts";
import { itemsOfType, keyOf, type Weapon } from "../../../rules/saga/items.ts";
import { DAMAGE_TYPES } from "../../../rules/saga/terms.ts";
import { Draft } from "../draft.ts";
import { findFeature } from "../features.ts";
import { overrideFor } from "../fit.ts";
import { capitalised, mentioned, nameKey } from "../names.ts";
import { isAnyWeapon, MOST_ROLLS, type PrintedAttack } from "./attack-lines.ts";
import { featsIn } from "./belongings.ts";
import { withoutBrackets } from "./brackets.ts";
import { labelName } from "./labels.ts";
import { fieldText, type Printed } from "./printed.ts";

const MOST_LINES = 40;
const THROWN = { pointBlank: 6, short: 8, medium: 10, long: 12 };
const AUTOFIRE_PENALTY = -5;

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
    const isBeast = itemsOfType(draft.items, "class").some((each) =>
      each.system.traits.includes("beast"),
    );
    system.group = isBeast
      ? "natural"
      : (GROUP_WORDS.find(([words]) => words.test(name))?.[1] ?? "simple");
    system.types = [kind === "ranged" ? "energy" : "bludgeoning"];
    system.familiar = true;
    weapon.img =
      draft.lookup.find(isBeast ? "claw" : kind === "melee" ? "knife" : "blaster rifle", "weapon")
        ?.img ?? "";
  } else if (kind === "ranged" && system.kind === "melee") system.range = { ...THROWN };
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

/** Each weapon gets the numbers of its plainest line. Every line is then kept as what it adds to those. */
export function fitArms(draft: Draft, lines: Line[]): void {
  const { creature } = draft;
  const weapons = new Map(
    itemsOfType(draft.items, "weapon").map((weapon) => [weapon.id, weapon.system]),
  );
  const ranked = lines.toSorted((a, b) => plainness(a) - plainness(b));
  const plainest = new Map(
    ranked.flatMap((line) => line.attacks.map((each) => [each.weapon, { ...each, line }] as const)),
  );

  let stats = draft.derive();
  const attackOf = (id: string): Attack | undefined =>
    stats.attacks.find(({ weapon }) => weapon.id === id);
  for (const [
    id,
    {
      printed: { damage, bonuses },
      line,
    },
  ] of plainest) {
    const [ours, system] = [attackOf(id), weapons.get(id)];
    if (!ours) continue;
    // A block that is cut short has no feats to say what it can use.
    if (
      system &&
      (bonuses[0] ?? 0) + line.traded >= ours.toHit.total + 3 &&
      !isProficient(stats, ours.weapon)
    )
      system.familiar = true;
    if (!damage || (plainness(line) < 0 && system?.key) || diceOf(damage) === ours.dice) continue;
    if (system)
      Object.assign(system, { damage: diceOf(damage), damageFrom: "dice", stunDamage: "" });
    else creature.unarmedDamage = diceOf(damage);
  }

  stats = draft.derive();
  const onAutofire = ({ remark, attacks }: Line): boolean =>
    /autofire/i.test(remark) ||
    attacks.some(
      ({ weapon, printed }) =>
        weapons.get(weapon)?.autofire === "only" &&
        !remark &&
        (printed.bonuses[0] ?? 0) - (attackOf(weapon)?.toHit.total ?? 0) <= AUTOFIRE_PENALTY + 1,
    );
  const sprayed = new Set(lines.filter(onAutofire));
  for (const [
    id,
    {
      printed: { damage, bonuses },
      line,
    },
  ] of plainest) {
    const ours = attackOf(id);
    if (!ours || plainness(line) < 0 || sprayed.has(line)) continue;
    const attack = overrideFor((bonuses[0] ?? 0) + line.traded, ours.toHit);
    const flat = damage && overrideFor(flatOf(damage) - line.traded, ours.damage);
    const system = weapons.get(id);
    if (system) system.overrides = { attack, damage: flat };
    else Object.assign(creature.overrides, { unarmedAttack: attack, unarmedDamage: flat });
  }

  stats = draft.derive();
  creature.routines = lines.map((line) => routineOf(draft, stats, line, sprayed.has(line)));
}

/** Below 0 for a line whose numbers are not the weapon's own. The highest is the plainest. */
function plainness({ attacks, remark, traded }: Line): number {
  if (remark && !(traded > 0 && /^with power attack$/i.test(remark))) return -1;
  const [first] = attacks;
  // Only a beast attacks with several weapons at no penalty.
  const isNatural = attacks.every(({ printed }) =>
    /claw|bite|gore|slam|sting|tentacle|tail/i.test(printed.name),
  );
  return (attacks.length > 1 || (first?.printed.bonuses.length ?? 0) > 1) && !isNatural
    ? -0.5
    : traded > 0
      ? 1
      : 2;
}

function routineOf(
  draft: Draft,
  stats: Stats,
  { attacks, remark, feats }: Line,
  autofire: boolean,
): Routine {
  const includes = feats
    .flatMap((name) => findFeature(draft.lookup, ["feat", "talent"], withoutBrackets(name)) ?? [])
    .map(keyOf);
  const routine = { remark, includes, autofire, rolls: [] };
  const rolls = attacks.flatMap(({ printed: { bonuses, count, damage }, weapon }) => {
    const ours = routineAttack(draft.creature, stats, routine, {
      weapon,
      attack: 0,
      dice: "",
      damage: 0,
      again: false,
    });
    if (!ours) return [];
    // The number beside a grenade is how many are carried.
    const times =
      ours.weapon.system.ammunition === "itself" || bonuses.length > 1
        ? 1
        : Math.min(count, MOST_ROLLS);
    return Array.from({ length: times }, () => bonuses)
      .flat()
      .map((bonus, index) => ({
        weapon,
        attack: bonus - ours.toHit.total,
        dice: damage && diceOf(damage) !== ours.dice ? diceOf(damage) : "",
        damage: damage ? flatOf(damage) - ours.damage.total : 0,
        again: index > 0,
      }));
  });
  return { ...routine, rolls };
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
