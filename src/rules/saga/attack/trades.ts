import type { Modifier } from "../../core/modifiers.ts";
import type { Panel } from "../../core/panel.ts";
import { clamp } from "../../core/records.ts";
import type { Creature } from "../creature.ts";
import { type Attack, isLight } from "../derive/attacks.ts";
import { hasTrait } from "../derive/traits.ts";
import type { Effect } from "../effects.ts";
import { modifier } from "../modifiers.ts";
import type { Step } from "../steps/step.ts";
import { effect, hasTimed, untilNextTurn } from "../timed.ts";
import type { SagaFighter } from "../types.ts";
import { boon, hasBoon } from "./boons.ts";
import type { Handling } from "./handling.ts";

// Feats that give up some of the attack bonus for something else.

const MOST_FOR_DEFENSE = 5;

export function readPowerAttack(
  panel: Panel,
  { system, stats }: SagaFighter,
  attack: Attack,
): Effect[] {
  const { weapon, melee, grip } = attack;
  if (!melee || !hasTrait(stats, "powerAttack", weapon) || hasTimed(system, "powerAttack"))
    return [];
  const traded = panel.number("powerAttack", 0, [0, Math.max(0, stats.baseAttack.total)]);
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
  panel: Panel,
  fighter: SagaFighter,
  melee: boolean,
): { terms: Modifier[]; steps: Step[] } {
  const { ref, stats } = fighter;
  const offered = melee && hasTrait(stats, "meleeDefense") && !hasBoon(fighter, "meleeDefense");
  const traded = offered
    ? panel.number("meleeDefense", 0, [0, clamp(stats.baseAttack.total, 0, MOST_FOR_DEFENSE)])
    : 0;
  if (traded === 0) return { terms: [], steps: [] };
  const effects = [effect("attack", -traded), effect("reflex", traded, "dodge")];
  const bestowed = boon(fighter, "meleeDefense", { effects, ...untilNextTurn(ref) });
  return {
    terms: [modifier("meleeDefense", -traded)],
    steps: [{ type: "bestow", actor: ref, bestowed }],
  };
}
