import { parseFormula, type Formula } from "../../core/dice.ts";
import type { Modifier } from "../../core/modifiers.ts";
import { labelled, type Panel } from "../../core/panel.ts";
import { Problem } from "../../core/text.ts";
import { deriveAttack, type Attack } from "../derive/attacks.ts";
import { UNARMED } from "../derive/unarmed.ts";
import { WEAPON_MODES } from "../items.ts";
import { modifier } from "../modifiers.ts";
import { DEFENSES, type Defense } from "../terms.ts";
import type { SagaFighter } from "../types.ts";

/** The attacker's side of an attack: the choices that hold whoever the target is. */
export interface Handling {
  attack: Attack;
  defense: Defense;
  toHit: Modifier[];
  damage: Modifier[];
  extraDamage: Formula;
}

export const MODIFIER_LIMITS: [number, number] = [-99, 99];

export function usualAttack(attacker: SagaFighter, weaponId: string): Attack {
  const attack = attacker.stats.attacks.find(({ weapon }) => weapon.id === weaponId);
  if (!attack) throw new Problem("BB.Problem.weaponGone", { name: attacker.name });
  return attack;
}

export function readHandling(panel: Panel, attacker: SagaFighter, weaponId: string): Handling {
  const { weapon, grip: usual } = usualAttack(attacker, weaponId);
  const held =
    weapon.system.kind === "melee" && weapon.id !== UNARMED && weapon.system.group !== "natural";
  const stun =
    weapon.system.stun === "setting"
      ? panel.pick("mode", labelled(WEAPON_MODES), weapon.system.mode) === "stun"
      : usual.stun;
  const thrown = held && panel.switch("thrown");
  const twoHands = held && !thrown && panel.switch("twoHands", usual.twoHands);
  const attack = deriveAttack(attacker.system, attacker.stats, weapon, { stun, twoHands, thrown });
  // A mistyped formula stops the attack here, before any die is rolled.
  parseFormula(attack.dice);

  return {
    attack,
    toHit: [modifier("situation", panel.number("attackModifier", 0, MODIFIER_LIMITS))],
    damage: [modifier("situation", panel.number("damageModifier", 0, MODIFIER_LIMITS))],
    extraDamage: panel.formula("extraDice"),
    defense: panel.pick("defense", labelled(DEFENSES), "reflex", { folded: true }),
  };
}
