import { writeFormula } from "../../../rules/core/dice.ts";
import { recordOf } from "../../../rules/core/records.ts";
import {
  damageDice,
  damageMultiplier,
  weaponFormula,
} from "../../../rules/saga/combat/attack/damage.ts";
import type { Creature } from "../../../rules/saga/model/creature.ts";
import type { Attack } from "../../../rules/saga/model/derive/attacks.ts";
import { hasAbility } from "../../../rules/saga/model/derive/basis.ts";
import type { Stats } from "../../../rules/saga/model/derive/index.ts";
import { routineAttack } from "../../../rules/saga/model/derive/routines.ts";
import { UNARMED } from "../../../rules/saga/model/derive/unarmed.ts";
import { ABILITIES, type Ability, MOVEMENTS } from "../../../rules/saga/model/terms.ts";
import { Draft } from "../draft.ts";
import type { PrintedDamage } from "./attack-lines.ts";
import type { Figure, Printed, PrintedSpeed } from "./printed.ts";

/** An actor's numbers as `derive` gives them, as far as its block printed them. */
export interface Values {
  name: string;
  [figure: string]: unknown;
  attacks: { bonus: number; damage?: string }[];
}

export function figuresOf(
  { shield }: Creature,
  stats: Stats,
): Record<Exclude<Figure, "destinyPoints" | "forcePoints" | "darkSide">, number> {
  return {
    reflex: stats.reflex.total,
    flatFooted: stats.flatFooted.total,
    fortitude: stats.fortitude.total,
    will: stats.will.total,
    hp: stats.hitPoints.total,
    threshold: stats.threshold.total,
    initiative: stats.skills.initiative.total,
    baseAttack: stats.baseAttack.total,
    grapple: stats.grapple.total,
    reach: stats.reach.total,
    breakDc: stats.breakDc.total,
    shieldRating: shield.max,
    damageReduction: Math.max(0, ...stats.reductions.map(({ value }) => value)),
    ...recordOf(ABILITIES.values, (ability) => stats.scores[ability].total),
  };
}

/** A damage as a book prints it. Blank for a weapon that deals none. */
export function printedDamage(attack: Attack): string {
  const formula = {
    ...damageDice(attack),
    flat: weaponFormula(attack).flat + attack.damage.total,
  };
  return attack.dice === "0" && attack.weapon.id !== UNARMED
    ? ""
    : writeDamage({ ...formula, times: damageMultiplier(attack) });
}

export function writeDamage({ times, ...formula }: PrintedDamage): string {
  const written = writeFormula(formula).replace("−", "-");
  return times === 1
    ? written
    : formula.flat === 0
      ? `${written}x${times}`
      : `(${written})x${times}`;
}

/** One attack for each that was printed, in the same order. */
export function printedAttacks(creature: Creature, stats: Stats): Attack[] {
  if (creature.vehicle) return stats.attacks;
  return creature.routines.flatMap((routine) =>
    routine.rolls
      .filter(({ again }) => !again)
      .flatMap((roll) => routineAttack(creature, stats, routine, roll) ?? []),
  );
}

const REPORTED = [
  "reflex",
  "flatFooted",
  "fortitude",
  "will",
  "hp",
  "threshold",
  "initiative",
  "baseAttack",
  "shieldRating",
  "damageReduction",
] as const;

export function valuesOf(draft: Draft, printed: Printed | null): Values {
  const { creature, name } = draft;
  const stats = draft.derive();
  const figures = figuresOf(creature, stats);
  const movement = MOVEMENTS.values.find((each) => stats.speeds[each].total > 0) ?? "land";
  const pace = printed ? printed.speeds[0] : { movement, starship: false };
  const isShown = (id: Figure): boolean => !printed || id in printed.figures;
  const isLacking = (id: Ability): boolean =>
    printed?.lacks.includes(id) ?? !hasAbility(creature, id);
  const abilities = ABILITIES.values.filter((ability) => isShown(ability) || isLacking(ability));
  return {
    name,
    ...recordOf(REPORTED.filter(isShown), (id) => figures[id]),
    ...(pace && { speed: speedOf(creature, stats, pace) }),
    abilities: recordOf(abilities, (ability) => (isLacking(ability) ? null : figures[ability])),
    attacks: (printed ? printedAttacks(creature, stats) : stats.attacks).map((attack) => ({
      bonus: attack.toHit.total,
      ...(printedDamage(attack) && { damage: printedDamage(attack) }),
    })),
  };
}

export function speedOf(
  { vehicle }: Creature,
  stats: Stats,
  { movement, starship }: Omit<PrintedSpeed, "squares">,
): number {
  return starship && vehicle ? vehicle.starshipSpeed : stats.speeds[movement].total;
}
