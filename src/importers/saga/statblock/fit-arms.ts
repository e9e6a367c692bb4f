import type { Routine } from "../../../rules/saga/model/creature.ts";
import { type Attack, isProficient } from "../../../rules/saga/model/derive/attacks.ts";
import type { Stats } from "../../../rules/saga/model/derive/index.ts";
import { routineAttack } from "../../../rules/saga/model/derive/routines.ts";
import { itemsOfType, keyOf } from "../../../rules/saga/model/items.ts";
import { Draft } from "../draft.ts";
import { findFeature } from "../features.ts";
import { overrideFor } from "../fit.ts";
import { diceOf, flatOf, type Line } from "./arms.ts";
import { MOST_ROLLS } from "./attack-lines.ts";
import { withoutBrackets } from "./brackets.ts";

const AUTOFIRE_PENALTY = -5;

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
  for (const [id, { printed, line }] of plainest) {
    const { damage, bonuses } = printed;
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
  for (const [id, { printed, line }] of plainest) {
    const { damage, bonuses } = printed;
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
