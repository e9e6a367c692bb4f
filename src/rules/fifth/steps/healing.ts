import { note, secretNote } from "../../core/lines.ts";
import { text } from "../../core/text.ts";
import type { Creature } from "../creature.ts";
import { lift } from "../held.ts";
import type { FifthOutcome, FifthWorld } from "../types.ts";
import { about, offerTo, option } from "../words.ts";
import { NO_DEATH_SAVES, withoutStable } from "./death.ts";
import type { StepOf } from "./step.ts";

/** What hit points alone cannot say: that whoever has some is no longer dying. */
export function revived(system: Creature, value: number): Partial<Creature> {
  const hp = { ...system.hp, value };
  return value > 0 ? { hp, deathSaves: NO_DEATH_SAVES, conditions: withoutStable(system) } : { hp };
}

/** `source` is the kind of power or gear, since some conditions end only for some. */
export function heal({ actor, amount, source }: StepOf<"heal">, world: FifthWorld): FifthOutcome {
  const patient = world.fighter(actor);
  const { system, stats } = patient;
  if (system.dead) return { lines: [note(about(patient, "beyondHealing"), "warning")] };
  // Rallying by oneself is no healing, and nothing lessens it.
  const given =
    source === "rally"
      ? amount
      : stats.rules.reduce((left, { rule }) => rule.healing?.(left) ?? left, amount);
  const [from, to] = [system.hp.value, Math.min(stats.maximumHp, system.hp.value + given)];
  const lines = [
    secretNote(
      actor,
      about(patient, "regains", { amount: to - from, from, to }),
      about(patient, "isHealed"),
      "success",
    ),
  ];
  if (from === 0 && to > 0) lines.push(note(about(patient, "wakes"), "success"));
  return {
    lines,
    patch: { actor, system: revived(system, to) },
    next: stats.rules
      .filter(({ rule }) => rule.healedBy?.includes(source))
      .map(({ id }) => lift(actor, id)),
  };
}

/** Temporary points never add up, so whoever has some already chooses. */
export function buffer(step: StepOf<"buffer">, world: FifthWorld): FifthOutcome {
  const { actor, pool, amount, chosen } = step;
  const fighter = world.fighter(actor);
  const { temporary } = fighter.system;
  const [old, what] = [temporary[pool], text(`FIFTH.Temporary.${pool}`)];
  if (chosen || old === 0 || old === amount) {
    return {
      lines: [note(about(fighter, "gainsTemporary", { amount, what }), "success")],
      patch: { actor, system: { temporary: { ...temporary, [pool]: amount } } },
    };
  }
  const answers = [
    option("takeNew", [{ ...step, chosen: true }], { amount }),
    option("keepOld", [], { amount: old }),
  ];
  return {
    offer: offerTo(fighter, "temporary", amount > old ? answers : answers.toReversed(), { what }),
  };
}
