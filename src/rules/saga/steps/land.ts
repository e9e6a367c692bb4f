import { text } from "../../core/text.ts";
import { followThrough } from "../attack/follow-through.ts";
import { usualAttack } from "../attack/handling.ts";
import { netting, venomOf } from "../attack/odd-weapons.ts";
import { dealsDamage } from "../attack/purposes.ts";
import { allOn } from "../derive/passing.ts";
import { UNARMED } from "../derive/unarmed.ts";
import { effect, timed } from "../timed.ts";
import type { SagaFighter, SagaOutcome, SagaWorld } from "../types.ts";
import { tractoring } from "../vehicles/tractor.ts";
import { affect } from "./effects.ts";
import { takeHold } from "./holds.ts";
import type { Hit } from "./parts.ts";
import type { Step, StepOf } from "./step.ts";
import { handle } from "./weapons.ts";

const AID_BONUS = 2;

/** What comes of a hit. */
export function land({ hit }: StepOf<"land">, world: SagaWorld): SagaOutcome {
  const { attacker: actor, target, purpose, weapon } = hit.strike;
  if (dealsDamage(purpose) || target === null)
    return { next: [...wounding(hit, world), ...followThrough(hit, world)] };
  const [attacker, victim] = [world.fighter(actor), world.fighter(target)];
  const source = attacker.name;

  switch (purpose.kind) {
    case "aid": {
      const bonus = AID_BONUS + allOn(attacker.system, attacker.stats, "aidBonus").total;
      const aid = timed("attackAided", {
        source,
        other: target,
        ends: "nextAttack",
        effects: [effect("attack", bonus)],
      });
      const line = text("SAGA.Line.attackAided", {
        name: world.fighter(purpose.ally).name,
        foe: victim.name,
        bonus,
      });
      return { next: [affect(purpose.ally, [aid], line)] };
    }
    case "suppress": {
      const fire = timed("suppressed", {
        source,
        ends: "nextAttack",
        effects: [effect("attack", -2)],
      });
      return {
        next: [affect(target, [fire], text("SAGA.Line.suppressed", { name: victim.name }))],
      };
    }
    case "disarm":
      return disarm(attacker, victim, purpose.item, weapon === UNARMED);
    case "grab":
      return { next: takeHold(attacker, victim, "grabbed") };
    default:
      return { next: [{ type: "grapple", actor, target }] };
  }
}

function wounding(hit: Hit, world: SagaWorld): Step[] {
  const {
    strike: { attacker: actor, target, purpose },
    damage,
    critical,
  } = hit;
  const dealt: Step = {
    type: "damage",
    actor,
    target,
    damage,
    critical,
    ...(purpose.kind === "item" && { item: purpose.item }),
  };
  if (target === null) return [dealt];
  const victim = world.fighter(target);
  const held = netting(hit, victim, world) ?? tractoring(hit, victim, world);
  return held ? [held] : [dealt, ...venomOf(hit, victim, world)];
}

function disarm(
  attacker: SagaFighter,
  victim: SagaFighter,
  weapon: string,
  bareHanded: boolean,
): SagaOutcome {
  const args = { name: victim.name, weapon: usualAttack(victim, weapon).label };
  const falls = [
    handle(
      victim.ref,
      weapon,
      { equipped: false, kept: "ground" },
      text("SAGA.Line.disarmed", args),
    ),
  ];
  if (!bareHanded) return { next: falls };
  const wrest: Step = { type: "wrest", actor: attacker.ref, from: victim.ref, weapon };
  return {
    offer: {
      kind: "takeWeapon",
      to: attacker.ref,
      prompt: text("SAGA.Offer.takeWeapon.prompt", { ...args, name: attacker.name }),
      options: [
        { id: "take", label: text("SAGA.Offer.takeWeapon.take"), steps: [wrest] },
        { id: "decline", label: text("SAGA.Offer.takeWeapon.decline"), steps: falls },
      ],
    },
  };
}
