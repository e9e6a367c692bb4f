import * as v from "valibot";
import { roll, type Rolled, type Rolling } from "../../../core/dice.ts";
import { type Ref, refSchema } from "../../../core/intent.ts";
import { type CardButton, type Line, note, rollLine } from "../../../core/lines.ts";
import { sumOf } from "../../../core/modifiers.ts";
import type { Patch, Sequel } from "../../../core/ruleset.ts";
import { text } from "../../../core/text.ts";
import { findWeapon } from "../../model/derive/attacks.ts";
import { factsWhere } from "../../model/facts.ts";
import type { Saga, SagaActor, SagaOutcome, SagaWorld } from "../../model/types.ts";
import { amend } from "../events.ts";
import { withRerolls } from "../rolls/rerolls.ts";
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
    /** Its attack's place on the card, which is `undefined` if the card has but one. Null for a reaction's. */
    place: v.nullish(v.number()),
  },
  function* ({ actor, target, critical, damage, item, place }, world): Rolling<SagaOutcome> {
    const { amount, outcome } = yield* rollWeaponDamage(
      world.actor(actor),
      damage,
      { critical, place },
      world,
    );
    const blow = { ...damage.blow, amount };
    if (target === null) return { ...outcome, buttons: [...outcome.buttons, ...applyLater(blow)] };
    if (item) return { ...outcome, next: [harmItem({ actor: target, item, blow })] };
    return { ...outcome, ...onItsWay(target, blow, damage.unaware, world) };
  },
);

interface RolledDamage {
  amount: number;
  outcome: { lines: Line[]; buttons: CardButton[]; patch?: Patch<Saga> };
}

/** The one damage roll of every weapon, whether at one target or at an area. */
export function* rollWeaponDamage(
  roller: SagaActor,
  damage: DamageRoll,
  { critical = false, place }: { critical?: boolean; place?: number | null | undefined },
  world: SagaWorld,
): Rolling<RolledDamage> {
  const { ref: actor } = roller;
  const { dice, facts = [], reroll: wanted = "", multiplier = CRITICAL_MULTIPLIER } = damage;
  const weapon = findWeapon(roller.stats, damage.weapon);
  const occasion = { facts: [...facts, ...factsWhere({ critical })], weapon };
  const first = yield* withRerolls(
    (again) => roll(`damage${again}`, actor, { dice, flat: 0 }),
    roller,
    { roll: "damage", use: "any", occasion, wanted, target: place ?? undefined },
    world,
  );
  const lines = [...first.lines];
  const once = totalOf(actor, damage, first.die, lines);
  let amount = once;
  if (critical) {
    for (let times = 1; times < multiplier; times++) {
      amount += world.settings.criticalRollsTwice
        ? totalOf(
            actor,
            damage,
            yield* roll("again".repeat(times), actor, { dice, flat: 0 }),
            lines,
          )
        : once;
    }
    lines.push(note(text("SAGA.Line.critical", { amount }), "critical"));
  }
  if (damage.fixed !== null) {
    amount = damage.fixed;
    lines.push(note(text("SAGA.Line.fixedDamage", { amount }), "warning"));
  }
  const buttons = place === null || damage.fixed !== null ? [] : first.buttons;
  const paid = first.system !== roller.system && { patch: { actor, system: first.system } };
  return { amount, outcome: { lines, buttons, ...paid } };
}

function totalOf(
  actor: Ref,
  { terms, times = 1 }: DamageRoll,
  rolled: Rolled,
  lines: Line[],
): number {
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
