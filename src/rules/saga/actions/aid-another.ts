import { note } from "../../core/lines.ts";
import { text, verbatim } from "../../core/text.ts";
import { spentOn } from "../combat/attack/attack-roll.ts";
import { resolveHit } from "../combat/attack/resolve-hit.ts";
import { defineFeature } from "../combat/events.ts";
import { alliesOf } from "../combat/sides.ts";
import { affect } from "../combat/timed-effects.ts";
import { VERDICTS } from "../combat/verdicts.ts";
import { inHand } from "../combat/weapons.ts";
import { allOn } from "../model/derive/timed-modifiers.ts";
import { UNARMED } from "../model/derive/unarmed.ts";
import { effect, timed } from "../model/timed.ts";
import { planAttack } from "./attack-plan.ts";
import { defineAction, lacking, pickWeapon } from "./define.ts";

export const aidAttack = defineAction(
  { icon: "fa-handshake-angle", cost: "standard", targeted: true, asks: true },
  (context) => {
    const { actor, target, world, form } = context;
    const allies = alliesOf(actor, world).map(({ ref, name }) => ({
      value: ref,
      label: verbatim(name),
    }));
    if (!allies[0]) return lacking("ally");
    const ally = form.pick("ally", allies, allies[0].value);
    if (!target) return lacking("target");
    const weapon = pickWeapon(context, inHand(actor))?.weapon.id ?? UNARMED;
    return planAttack(context, weapon, { purpose: { kind: "aid", ally } });
  },
);

export const suppress = defineAction(
  { icon: "fa-arrows-down-to-line", cost: "standard", targeted: true },
  (context) => {
    if (!context.target) return lacking("target");
    const weapon = pickWeapon(context, inHand(context.actor))?.weapon.id ?? UNARMED;
    return planAttack(context, weapon, { purpose: { kind: "suppress" } });
  },
);

const AID_BONUS = 2;

defineFeature("aidAnother", {
  hitEffect({ hit, attacker, target, world }, usual) {
    const { purpose } = hit.strike;
    const source = attacker.name;
    if (purpose.kind === "suppress") {
      const fire = timed("suppressed", {
        source,
        ends: "nextAttack",
        effects: [effect("attack", -2)],
      });
      return {
        next: [affect(target.ref, [fire], text("SAGA.Line.suppressed", { name: target.name }))],
      };
    }
    if (purpose.kind !== "aid") return usual;
    const bonus = AID_BONUS + allOn(attacker.system, attacker.stats, "aidBonus").total;
    const aid = timed("attackAided", {
      source,
      other: target.ref,
      ends: "nextAttack",
      effects: [effect("attack", bonus)],
    });
    const { name } = world.actor(purpose.ally);
    const line = text("SAGA.Line.attackAided", { name, foe: target.name, bonus });
    return { next: [affect(purpose.ally, [aid], line)] };
  },
  // Coordinated Attack.
  withoutRoll({ prepared, strike, world }, usual) {
    if (!prepared.coordinated) return usual;
    return {
      lines: [note(text("SAGA.Line.coordinated"))],
      verdict: VERDICTS.success,
      patch: spentOn(prepared, prepared.attacker, strike, world),
      next: [resolveHit({ hit: { strike, total: 0, critical: false, damage: prepared.damage } })],
    };
  },
});
