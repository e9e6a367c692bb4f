import type { Modifier } from "../../core/modifiers.ts";
import type { Attack } from "../derive/attacks.ts";
import { hasTrait } from "../derive/traits.ts";
import { modifier } from "../modifiers.ts";
import type { Purpose } from "../steps/step.ts";
import type { SagaFighter } from "../types.ts";

const DISARM_DEFENSE = 10;
const AID_DEFENSE = 10;

export function dealsDamage({ kind }: Purpose): boolean {
  return kind === "damage" || kind === "coupDeGrace";
}

/** What the purpose of an attack adds to the roll. */
export function purposeModifiers(
  purpose: Purpose,
  attacker: SagaFighter,
  attack: Attack,
  target: SagaFighter | null,
): Modifier[] {
  if (purpose.kind === "grab") return [modifier("grab", -5)];
  if (purpose.kind !== "disarm") return [];
  const held = target?.stats.attacks.find(({ weapon }) => weapon.id === purpose.item);
  const improved = attack.melee && hasTrait(attacker.stats, "improvedDisarm");
  return [
    modifier("heldInTwoHands", held?.grip.twoHands ? -5 : 0),
    modifier("improvedDisarm", improved ? 5 : 0),
  ];
}

/** The defense that an attack with this purpose must meet, given the target's own. */
export function purposeDefense({ kind }: Purpose, own: Modifier[]): Modifier[] {
  if (kind === "aid" || kind === "suppress") return [modifier("base", AID_DEFENSE)];
  return kind === "disarm" ? [...own, modifier("disarm", DISARM_DEFENSE)] : own;
}
