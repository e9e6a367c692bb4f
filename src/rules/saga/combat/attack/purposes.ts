import type { Modifier } from "../../../core/modifiers.ts";
import { reachDistance } from "../../../grid/distance.ts";
import { hasTrait } from "../../model/derive/traits.ts";
import { modifier } from "../../model/modifiers.ts";
import { SIZE_TRAITS } from "../../model/sizes.ts";
import type { SagaActor } from "../../model/types.ts";
import { type Breakable, carriedItem } from "../objects.ts";
import type { Purpose } from "../schemas.ts";
import type { Position } from "./position.ts";

const DISARM_DEFENSE = 10;
const AID_DEFENSE = 10;

export function dealsDamage(purpose: Purpose): boolean {
  if (purpose.kind === "variant") return purpose.harms;
  const { kind } = purpose;
  return kind === "damage" || kind === "coupDeGrace" || kind === "item";
}

/** What the purpose of an attack adds to the roll. */
export function purposeModifiers(purpose: Purpose, target: SagaActor | null): Modifier[] {
  if (purpose.kind === "grab") return [modifier("grab", -5)];
  if (purpose.kind !== "disarm") return [];
  const held = target?.stats.attacks.find(({ weapon }) => weapon.id === purpose.item);
  return [modifier("heldInTwoHands", held?.grip.twoHands ? -5 : 0)];
}

/** The defense that an attack with this purpose must meet, given the target's own. */
export function purposeDefense(purpose: Purpose, target: SagaActor, own: Modifier[]): Modifier[] {
  const { kind } = purpose;
  if (purpose.kind === "item") return carriedDefense(carriedItem(target, purpose.item), own);
  if (kind === "aid" || kind === "suppress") return [modifier("base", AID_DEFENSE)];
  return kind === "disarm" ? [...own, modifier("disarm", DISARM_DEFENSE)] : own;
}

/** Something held or carried is harder to hit than its holder, whose armor does not help it. */
function carriedDefense({ system }: Breakable, holder: Modifier[]): Modifier[] {
  return [
    ...holder.filter(({ type }) => type !== "armor" && type !== "naturalArmor"),
    modifier("carried", 10),
    modifier("itemSize", SIZE_TRAITS[system.size].reflex),
  ];
}

/** Coordinated Attack: aiding and suppressing cannot fail next to the target, or at point-blank range. */
export function isCoordinated(
  { kind }: Purpose,
  attacker: SagaActor,
  target: SagaActor | null,
  { range, outOfReach }: Position,
): boolean {
  if ((kind !== "aid" && kind !== "suppress") || !hasTrait(attacker.stats, "coordinatedAttack"))
    return false;
  if (range !== null) return range === "pointBlank";
  return attacker.space && target?.space
    ? reachDistance(attacker.space, target.space) <= 1
    : !outOfReach;
}
