import { clamp } from "es-toolkit";
import type { ActionForm } from "../../../core/action-form.ts";
import type { Modifier } from "../../../core/modifiers.ts";
import type { Step } from "../../../core/steps.ts";
import type { Creature } from "../../model/creature.ts";
import { type Attack, isLight } from "../../model/derive/attacks.ts";
import { hasTrait } from "../../model/derive/traits.ts";
import type { Effect } from "../../model/effects.ts";
import { modifier } from "../../model/modifiers.ts";
import { effect, hasTimed, untilNextTurn } from "../../model/timed.ts";
import type { SagaActor } from "../../model/types.ts";
import { bestow } from "../timed-effects.ts";
import { hasTraitBonus, traitBonus } from "../trait-effects.ts";
import type { Handling } from "./handling.ts";

// Feats that give up some of the attack bonus for something else.

const MOST_FOR_DEFENSE = 5;

export function readPowerAttack(
  form: ActionForm,
  { system, stats }: SagaActor,
  attack: Attack,
): Effect[] {
  const { weapon, melee, grip } = attack;
  if (!melee || !hasTrait(stats, "powerAttack", weapon) || hasTimed(system, "powerAttack"))
    return [];
  const traded = form.number("powerAttack", 0, [0, Math.max(0, stats.baseAttack.total)]);
  const gained = grip.twoHands && !isLight(system, weapon) ? traded * 2 : traded;
  if (traded === 0) return [];
  return [
    effect("attack", -traded, "untyped", "melee"),
    effect("damage", gained, "untyped", "melee"),
  ];
}

/** Power Attack adds nothing to the damage of an area attack, or of one on an object. */
export function withoutPowerDamage(
  creature: Creature,
  handling: Handling,
): { creature: Creature; handling: Handling } {
  const blunted = creature.timed.map((each) =>
    each.kind === "powerAttack"
      ? { ...each, effects: each.effects.filter(({ target }) => target !== "damage") }
      : each,
  );
  return {
    creature: { ...creature, timed: blunted },
    handling: { ...handling, damage: handling.damage.filter(({ id }) => id !== "powerAttack") },
  };
}

/** Melee Defense, for an attack that is a standard action: its penalty, and the steps that make it last. */
export function readMeleeDefense(
  form: ActionForm,
  actor: SagaActor,
  melee: boolean,
): { terms: Modifier[]; steps: Step[] } {
  const { ref, stats } = actor;
  const offered = melee && hasTrait(stats, "meleeDefense") && !hasTraitBonus(actor, "meleeDefense");
  const traded = offered
    ? form.number("meleeDefense", 0, [0, clamp(stats.baseAttack.total, 0, MOST_FOR_DEFENSE)])
    : 0;
  if (traded === 0) return { terms: [], steps: [] };
  const effects = [effect("attack", -traded), effect("reflex", traded, "dodge")];
  const bestowed = traitBonus(actor, "meleeDefense", { effects, ...untilNextTurn(ref) });
  return {
    terms: [modifier("meleeDefense", -traded)],
    steps: [bestow({ actor: ref, bestowed })],
  };
}
