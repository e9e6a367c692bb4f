import * as v from "valibot";
import { parseFormula, roll, type Rolling } from "../../core/dice.ts";
import { refSchema } from "../../core/intent.ts";
import { type Line, note, secretNote } from "../../core/lines.ts";
import { recordOf, total } from "../../core/records.ts";
import { signed, text } from "../../core/text.ts";
import { kill } from "../../saga/combat/damage/death.ts";
import { ABILITIES } from "../../saga/model/terms.ts";
import { LAST_STEP } from "../../saga/model/track.ts";
import { currentAbility, hasFailed } from "../creature.ts";
import { afflictionSchema } from "../items.ts";
import { defineStep } from "../step-table.ts";
import type { FantasyOutcome } from "../types.ts";
import { line } from "../words.ts";

const MOST_LOST = 999;

/**
 * Ability damage or drain.
 * With `belowHp`, only if the blow before it has left the target with fewer hit points.
 */
export const afflict = defineStep(
  "afflict",
  {
    actor: refSchema,
    target: refSchema,
    affliction: afflictionSchema,
    belowHp: v.nullable(v.number()),
  },
  function* ({ actor, target, affliction, belowHp }, world): Rolling<FantasyOutcome> {
    const { name, system } = world.actor(target);
    if (system.dead || (belowHp !== null && system.hp.value >= belowHp)) return {};
    const { ability, dice, drain } = affliction;
    const field = drain ? "abilityDrain" : "abilityDamage";
    const rolled = yield* roll("affliction", actor, parseFormula(dice));
    const lost = {
      ...system[field],
      [ability]: Math.min(MOST_LOST, system[field][ability] + Math.max(0, rolled.total)),
    };
    const after = { ...system, [field]: lost };

    const named = { name, ability: text(`SAGA.Ability.${ability}`) };
    const change = {
      before: signed(currentAbility(system, ability)),
      after: signed(currentAbility(after, ability)),
    };
    const lines: Line[] = [
      { text: line(field, named), tone: "plain", ...rolled },
      secretNote(target, line("abilityFalls", { ...named, ...change }), undefined, "harm"),
    ];
    const fails = hasFailed(after, ability) && !hasFailed(system, ability);
    if (fails) lines.push(note(line(`fails_${ability}`, { name }), "harm"));
    if (fails && ability === "con") {
      const patch = { actor: target, system: { [field]: lost, dead: true, step: LAST_STEP } };
      return { lines, patch, next: [kill({ actor: target })] };
    }
    return { lines, patch: { actor: target, system: { [field]: lost } } };
  },
  { isEffect: true },
);

/** Rest takes away ability damage, and magic the drain too. */
export const mend = defineStep(
  "mend",
  { actor: refSchema, drainToo: v.boolean() },
  ({ actor, drainToo }, world): FantasyOutcome => {
    const { name, system } = world.actor(actor);
    const lost = [system.abilityDamage, ...(drainToo ? [system.abilityDrain] : [])].flatMap(
      (each) => Object.values(each),
    );
    if (system.dead || total(lost) === 0) return {};
    const none = recordOf(ABILITIES.values, () => 0);
    return {
      lines: [note(line(drainToo ? "restored" : "recovered", { name }), "success")],
      patch: { actor, system: { abilityDamage: none, ...(drainToo && { abilityDrain: none }) } },
    };
  },
);
