import type { ActionForm } from "../../../core/action-form.ts";
import {
  type Dice,
  factored,
  type Formula,
  parseFormula,
  writeFormula,
} from "../../../core/dice.ts";
import type { Ref } from "../../../core/intent.ts";
import { LARGEST_NUMBER } from "../../../core/schema.ts";
import { text } from "../../../core/text.ts";
import type { Attack } from "../../model/derive/attacks.ts";
import { modifier } from "../../model/modifiers.ts";
import { CRITICAL_MULTIPLIER } from "../damage/roll.ts";
import type { DamageRoll } from "../schemas.ts";
import type { Handling } from "./handling.ts";

type Extras = Pick<Handling, "moreDice" | "damage" | "extraDamage">;

const NO_EXTRAS: Extras = { moreDice: 0, damage: [], extraDamage: { dice: [], flat: 0 } };

export function damageDice(attack: Attack, { moreDice, extraDamage } = NO_EXTRAS): Formula {
  const more = attack.extraDice.total + moreDice;
  const dice = weaponFormula(attack).dice.map((each, index) => ({
    ...each,
    count: index === 0 ? Math.max(1, each.count + more) : each.count,
  }));
  return { dice: [...dice, ...bonusDice(attack.bonusDice.total), ...extraDamage.dice], flat: 0 };
}

/** The weapon's own formula. Its multiplier is kept apart, since it multiplies every bonus too. */
export function weaponFormula({ dice }: Attack): Formula & { times: number } {
  return factored(parseFormula(dice));
}

/** A multiplier in the formula takes the place of the mounting's. */
export function damageMultiplier(attack: Attack): number {
  const { times } = weaponFormula(attack);
  return times > 1 ? times : attack.weapon.system.mounting.multiplier;
}

export function bonusDice(count: number): Dice[] {
  return count > 0 ? [{ count, sides: 6 }] : [];
}

/** All that a hit carries to its target, but for the amount. */
export function incomingDamageOf(by: Ref, { weapon, grip, impact }: Attack): DamageRoll["blow"] {
  const { types, group } = weapon.system;
  const { foeThreshold, foeReduction, hitSteps, thresholdSteps } = impact;
  return {
    types,
    stun: grip.stun,
    lightsaber: group === "lightsabers",
    half: false,
    by,
    weapon: true,
    foeThreshold,
    foeReduction,
    hitSteps,
    thresholdSteps,
  };
}

/** The damage that an attack would deal. */
export function readDamage(
  form: ActionForm,
  by: Ref,
  attack: Attack,
  extras = NO_EXTRAS,
): DamageRoll {
  const formula = damageDice(attack, extras);
  const times = damageMultiplier(attack);
  const { terms } = form.sum(
    {
      id: "damage",
      label: times > 1 ? text("SAGA.Roll.damageTimes", { times }) : text("SAGA.Roll.damage"),
      dice: writeFormula(formula),
    },
    [
      modifier("formula", weaponFormula(attack).flat + extras.extraDamage.flat),
      ...attack.damage.terms,
      ...extras.damage,
    ],
  );

  return {
    dice: formula.dice,
    terms,
    fixed: form.optionalNumber("fixedDamage", [0, LARGEST_NUMBER], { folded: true }),
    multiplier: CRITICAL_MULTIPLIER + attack.impact.criticalMultiplier,
    ...(times > 1 && { times }),
    melee: attack.melee,
    weapon: attack.weapon.id,
    facts: attack.facts,
    reroll: String(form.given.rerollDamage ?? ""),
    blow: incomingDamageOf(by, attack),
  };
}
