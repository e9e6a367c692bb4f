import type { Step } from "../../core/steps.ts";
import { text } from "../../core/text.ts";
import { threaten } from "../combat/attack/opportunity.ts";
import { defineFeature } from "../combat/events.ts";
import { violationIf } from "../combat/violations.ts";
import { handle, inHand, takeWeapon, usualAttack } from "../combat/weapons.ts";
import { ignores } from "../model/derive/adjustments.ts";
import { type Attack, isBodily } from "../model/derive/attacks.ts";
import { hasTrait } from "../model/derive/traits.ts";
import { UNARMED } from "../model/derive/unarmed.ts";
import type { SagaActor, SagaOutcome } from "../model/types.ts";
import { planAttack } from "./attack-plan.ts";
import { defineAction, lacking, pickWeapon, withViolations } from "./define.ts";

export const disarm = defineAction(
  { icon: "fa-hand-back-fist", cost: "standard", targeted: true, asks: true },
  (context) => {
    const { actor, target } = context;
    if (!target) return lacking("target");
    const able = ({ melee }: Attack): boolean => melee || hasTrait(actor.stats, "rangedDisarm");
    const own = inHand(actor).toSorted((a, b) => Number(able(b)) - Number(able(a)));
    const attack = pickWeapon(context, own) ?? usualAttack(actor, UNARMED);
    const held = pickWeapon(
      context,
      inHand(target).filter(({ weapon }) => !isBodily(weapon)),
      "heldWeapon",
    );
    if (!held) return lacking("heldWeapon");
    return withViolations(
      planAttack(context, attack.weapon.id, { purpose: { kind: "disarm", item: held.weapon.id } }),
      ...violationIf(!able(attack), "noRangedDisarm", actor),
    );
  },
);

defineFeature("disarm", {
  hitEffect({ hit: { strike }, attacker, target }, usual) {
    const { purpose, weapon } = strike;
    return purpose.kind === "disarm"
      ? disarmed(attacker, target, purpose.item, weapon === UNARMED)
      : usual;
  },
  // A failed melee disarm lays the attacker open.
  onMiss({ prepared: { attacker, attack, target }, strike: { purpose }, world: { settings } }) {
    const open =
      purpose.kind === "disarm" && attack.melee && !ignores(attacker.stats, "failedDisarm");
    if (!open || !target || !settings.offerOpportunities) return [];
    return [
      threaten({
        guard: target.actor.ref,
        actor: attacker.ref,
        free: settings.disarmGivesFreeAttack,
      }),
    ];
  },
});

function disarmed(
  attacker: SagaActor,
  victim: SagaActor,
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
  const wrest: Step = takeWeapon({ actor: attacker.ref, from: victim.ref, weapon });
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
