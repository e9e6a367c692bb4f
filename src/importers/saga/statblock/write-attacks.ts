import { isNatural } from "../../../rules/saga/building/choices.ts";
import type { Creature } from "../../../rules/saga/model/creature.ts";
import type { Attack } from "../../../rules/saga/model/derive/attacks.ts";
import type { Stats } from "../../../rules/saga/model/derive/index.ts";
import { isPlaceholder, routineAttack } from "../../../rules/saga/model/derive/routines.ts";
import { UNARMED } from "../../../rules/saga/model/derive/unarmed.ts";
import { printedDamage } from "./values.ts";
import { bonus, joined } from "./write-words.ts";

export function damageNotes(attack: Attack): string {
  const { area, areaSize, stun, types } = attack.weapon.system;
  return joined(
    ", ",
    printedDamage(attack) || "—",
    types.includes("ion") ? "ion" : "",
    stun === "only" ? "stun" : "",
    area === "none" ? "" : `${area === "splash" ? 1 : areaSize}-square ${area}`,
  );
}

function attackWords(attack: Attack, bonuses = [attack.toHit.total], count = 1): string {
  const { id, name } = attack.weapon;
  const rolls = bonuses.map(bonus).join("/");
  if (isPlaceholder(id)) return `by weapon ${rolls}`;
  return `${id === UNARMED ? "unarmed" : name}${count > 1 ? ` (${count})` : ""} ${rolls} (${damageNotes(attack)})`;
}

/** The lines of the block that it came from, if any, and one for each weapon that is on none of them. */
export function attackLines(creature: Creature, stats: Stats): string[] {
  const label = ({ melee }: Attack): string => (melee ? "Melee" : "Ranged");
  const printed = creature.routines.flatMap((routine) => {
    const entries: Attack[][] = [];
    for (const roll of routine.rolls) {
      const attack = routineAttack(creature, stats, routine, roll);
      if (attack) (roll.again ? entries.at(-1) : entries[entries.push([]) - 1])?.push(attack);
    }
    const words = entries.flatMap(([first, ...rest]) => {
      if (!first) return [];
      const bonuses = [first, ...rest].map(({ toHit }) => toHit.total);
      return `${label(first)} ${isNatural(first.weapon) ? attackWords(first, undefined, bonuses.length) : attackWords(first, bonuses)}`;
    });
    return words.length > 0 ? joined(" ", words.join(" and\n"), routine.remark) : [];
  });
  const used = creature.routines.flatMap(({ rolls }) => rolls.map(({ weapon }) => weapon));
  const names = stats.attacks
    .filter(({ weapon }) => used.includes(weapon.id))
    .map(({ weapon }) => weapon.name);
  const others = stats.attacks
    .filter(({ weapon }) => !names.includes(weapon.name))
    .toSorted((a, b) => Number(b.melee) - Number(a.melee));
  const lines = others.map((attack) => {
    const { weapon } = attack;
    const count = isNatural(weapon)
      ? others.filter((each) => each.weapon.name === weapon.name).length
      : 1;
    return `${label(attack)} ${attackWords(attack, undefined, count)}`;
  });
  return [...printed, ...new Set(lines)].map((line, index, all) =>
    index < all.length - 1 ? `${line} or` : line,
  );
}
