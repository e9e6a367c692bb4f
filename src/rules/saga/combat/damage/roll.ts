import * as v from "valibot";
import { roll, type Rolling } from "../../../core/dice.ts";
import { type Ref, refSchema } from "../../../core/intent.ts";
import { type CardButton, type Line, note, rollLine } from "../../../core/lines.ts";
import { sumOf } from "../../../core/modifiers.ts";
import type { Sequel } from "../../../core/ruleset.ts";
import { text } from "../../../core/text.ts";
import type { SagaOutcome, SagaWorld } from "../../model/types.ts";
import { amend } from "../events.ts";
import { type DamageRoll, damageRollSchema, type IncomingDamage } from "../schemas.ts";
import { defineStep } from "../step-table.ts";
import { applyDamage } from "./apply.ts";
import { harmItem } from "./objects.ts";

export const CRITICAL_MULTIPLIER = 2;

/** The damage roll of a hit. */
export const rollDamage = defineStep(
  "damage",
  {
    actor: refSchema,
    target: v.nullable(refSchema),
    damage: damageRollSchema,
    critical: v.boolean(),
    item: v.optional(v.string()),
  },
  function* (step, world): Rolling<SagaOutcome> {
    const { actor, target, critical, damage } = step;
    const lines: Line[] = [];
    let amount = yield* rollDamageDice(actor, damage, "damage", lines);

    if (critical) {
      const { multiplier = CRITICAL_MULTIPLIER } = damage;
      const once = amount;
      for (let times = 1; times < multiplier; times++) {
        const id = "again".repeat(times);
        amount += world.settings.criticalRollsTwice
          ? yield* rollDamageDice(actor, damage, id, lines)
          : once;
      }
      lines.push(note(text("SAGA.Line.critical", { amount }), "critical"));
    }
    if (damage.fixed !== null) {
      amount = damage.fixed;
      lines.push(note(text("SAGA.Line.fixedDamage", { amount }), "warning"));
    }

    const blow = { ...damage.blow, amount };
    if (target === null) return { lines, buttons: applyLater(blow) };
    if (step.item) return { lines, next: [harmItem({ actor: target, item: step.item, blow })] };
    return {
      lines,
      ...onItsWay(target, blow, damage.unaware, world),
    };
  },
);

export function* rollDamageDice(
  actor: Ref,
  { dice, terms, times = 1 }: DamageRoll,
  id: string,
  lines: Line[],
): Rolling<number> {
  const rolled = yield* roll(id, actor, { dice, flat: 0 });
  const bonus = sumOf(terms);
  lines.push(rollLine(actor, text("SAGA.Roll.damage"), rolled, bonus));
  if (rolled.total + bonus.total < 1) lines.push(note(text("SAGA.Line.atLeastOne")));
  const amount = Math.max(1, rolled.total + bonus.total) * times;
  if (times > 1) lines.push(note(text("SAGA.Line.multiplied", { times, amount })));
  return amount;
}

export function applyLater({ amount, types, stun, lightsaber }: IncomingDamage): CardButton[] {
  const typed = types.map((type) => [type, true] as const);
  const blow = { amount: String(amount), stun, lightsaber, ...Object.fromEntries(typed) };
  const kind = "applyToSelected";
  return [
    { kind, label: text("SAGA.Button.full"), action: "takeDamage", choices: blow },
    {
      kind,
      label: text("SAGA.Button.half"),
      action: "takeDamage",
      choices: { ...blow, half: true },
    },
    { kind, label: text("SAGA.Button.heal"), action: "heal", choices: { amount: blow.amount } },
  ];
}

/** A weapon's damage is applied, unless a reaction stops it. */
export function onItsWay(
  target: Ref,
  blow: IncomingDamage,
  unaware: boolean | undefined,
  world: SagaWorld,
): Sequel {
  const context = { target, blow, unaware: unaware ?? false, world };
  return amend("beforeDamage", context, { next: [applyDamage({ actor: target, blow })] });
}
