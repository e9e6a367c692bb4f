import { clamp } from "es-toolkit";
import { isLaden } from "../../../rules/saga/model/derive/load.ts";
import { SKILLS } from "../../../rules/saga/model/skills.ts";
import { Draft } from "../draft.ts";
import { overrideFor } from "../fit.ts";
import type { Printed } from "./printed.ts";

/** A printed bonus this far over an untrained one means training. */
const SIGN_OF_TRAINING = 3;

/** Wherever our arithmetic differs from the book's, the book's total is typed in. */
export function fitNumbers(draft: Draft, printed: Printed): void {
  const { creature } = draft;
  const { overrides } = creature;
  const { figures } = printed;
  const skills = SKILLS.values.flatMap((skill) =>
    printed.skills[skill] === undefined ? [] : { skill, bonus: printed.skills[skill] },
  );

  // Each round takes the numbers that are built on those of the round before.
  let stats = draft.derive();
  // The books leave the weight of gear out of their numbers.
  if (isLaden(stats)) for (const { system } of draft.items) if ("mass" in system) system.mass = 0;
  overrides.baseAttack = overrideFor(figures.baseAttack, stats.baseAttack);
  stats = draft.derive();
  for (const { skill, bonus } of creature.vehicle ? [] : skills)
    creature.skills[skill].trained = bonus >= stats.skills[skill].total + SIGN_OF_TRAINING;

  // No block prints a beast's natural armor, which is whatever is left of its Reflex.
  if (creature.kind === "beast")
    creature.naturalArmor = clamp((figures.reflex ?? 0) - stats.reflex.total, 0, 99);

  stats = draft.derive();
  for (const id of ["reflex", "fortitude", "will", "grapple", "reach", "breakDc"] as const)
    overrides[id] = overrideFor(figures[id], stats[id]);
  for (const { skill, bonus } of skills)
    creature.skills[skill].override = overrideFor(bonus, stats.skills[skill]);
  overrides.challengeLevel = overrideFor(challengeOf(printed), stats.challengeLevel);
  if (!creature.vehicle)
    overrides.speed = overrideFor(
      printed.speeds.find(({ movement }) => movement === "land")?.squares,
      stats.speeds.land,
    );

  stats = draft.derive();
  for (const id of ["flatFooted", "threshold"] as const)
    overrides[id] = overrideFor(figures[id], stats[id]);
  for (const { movement, squares, starship } of printed.speeds) {
    const ours = stats.speeds[movement].total;
    // Armor has slowed the printed speed already, and only that on land can be typed over.
    if (movement !== "land" && !starship && ours > 0 && ours < squares)
      creature.speeds[movement] = Math.ceil((squares * 4) / 3);
  }
}

export function challengeOf({ challenge }: Printed): number | undefined {
  const digits = /(?:cl|level)\W{0,3}(\d{1,2})(?!\w)/i.exec(challenge)?.[1];
  return digits === undefined ? undefined : Number(digits);
}
