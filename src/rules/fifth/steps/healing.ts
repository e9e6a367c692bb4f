import * as v from "valibot";
import { refSchema } from "../../core/intent.ts";
import { note, secretNote } from "../../core/lines.ts";
import { text } from "../../core/text.ts";
import { lift } from "../condition-changes.ts";
import type { Creature } from "../creature.ts";
import type { Held } from "../held.ts";
import { defineStep } from "../step-table.ts";
import { POOLS } from "../terms.ts";
import type { FifthOutcome } from "../types.ts";
import { about, offerTo, option } from "../words.ts";

export const NO_DEATH_SAVES = { successes: 0, failures: 0 };

export function withoutStable({ conditions }: Creature): Held[] {
  return conditions.filter(({ id }) => id !== "stable");
}

/** What hit points alone cannot say: that whoever has some is no longer dying. */
export function revived(system: Creature, value: number): Partial<Creature> {
  const hp = { ...system.hp, value };
  return value > 0 ? { hp, deathSaves: NO_DEATH_SAVES, conditions: withoutStable(system) } : { hp };
}

/** `source` is the kind of power or gear, since some conditions end only for some. */
export const heal = defineStep(
  "heal",
  { actor: refSchema, amount: v.number(), source: v.string() },
  ({ actor, amount, source }, world): FifthOutcome => {
    const patient = world.actor(actor);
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
  },
);

/** Temporary points never add up, so whoever has some already chooses. */
export const buffer = defineStep(
  "buffer",
  { actor: refSchema, pool: v.picklist(POOLS.values), amount: v.number(), chosen: v.boolean() },
  (step, world): FifthOutcome => {
    const { actor, pool, amount, chosen } = step;
    const actorState = world.actor(actor);
    const { temporary } = actorState.system;
    const [old, what] = [temporary[pool], text(`FIFTH.Temporary.${pool}`)];
    if (chosen || old === 0 || old === amount) {
      return {
        lines: [note(about(actorState, "gainsTemporary", { amount, what }), "success")],
        patch: { actor, system: { temporary: { ...temporary, [pool]: amount } } },
      };
    }
    const answers = [
      option("takeNew", [buffer({ ...step, chosen: true })], { amount }),
      option("keepOld", [], { amount: old }),
    ];
    return {
      offer: offerTo(actorState, "temporary", amount > old ? answers : answers.toReversed(), {
        what,
      }),
    };
  },
);
