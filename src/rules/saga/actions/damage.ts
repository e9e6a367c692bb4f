import type { ActionForm } from "../../core/action-form.ts";
import { parseFormula } from "../../core/dice.ts";
import { text } from "../../core/text.ts";
import { dealFormula } from "../combat/damage/deal.ts";
import type { IncomingDamage } from "../combat/schemas.ts";
import { isLiving } from "../model/creature.ts";
import { formFor } from "../model/modifiers.ts";
import { DAMAGE_TYPES } from "../model/terms.ts";
import type { SagaAction } from "../model/types.ts";

function readAmount(form: ActionForm, initial: string): string {
  const formula = form.text("amount", initial);
  parseFormula(formula);
  return formula;
}

export function readBlow(form: ActionForm): Pick<IncomingDamage, "types" | "stun" | "lightsaber"> {
  const stun = form.switch("stun");
  const lightsaber = form.switch("lightsaber");
  const types = DAMAGE_TYPES.values.filter((type) =>
    form.switch(type, false, { label: text(`SAGA.DamageType.${type}`) }),
  );
  return { types, stun, lightsaber };
}

/** Damage from anything but an attack on the card, through shields, reduction and threshold. */
export const takeDamage: SagaAction = {
  icon: "fa-burst",
  asks: true,
  plan({ actor, choices }) {
    const form = formFor(choices);
    const formula = readAmount(form, "1d6");
    const half = form.switch("half");
    const blow = { ...readBlow(form), half };
    return {
      title: text("SAGA.Action.takeDamage"),
      tags: blow.types.map((type) => text(`SAGA.DamageType.${type}`)),
      form,
      opening: { next: [dealFormula({ actor, formula, to: [], blow })] },
    };
  },
};

/** Heals or repairs the targets or, with none, whoever uses it. */
export const heal: SagaAction = {
  icon: "fa-heart-pulse",
  buttons: ({ system }) => [
    isLiving(system) ? {} : { label: text("SAGA.Action.repair"), icon: "fa-wrench" },
  ],
  asks: true,
  plan({ actor, choices, targets }, world) {
    const form = formFor(choices);
    const formula = readAmount(form, "1d8");
    const to = targets.map(({ ref }) => ref);
    const living = (to.length > 0 ? to : [actor]).some((ref) => isLiving(world.actor(ref).system));
    return {
      title: text(living ? "SAGA.Action.heal" : "SAGA.Action.repair"),
      form,
      opening: { next: [dealFormula({ actor, formula, to, blow: null })] },
    };
  },
};

export const healTarget: SagaAction = {
  ...heal,
  icon: "fa-hand-holding-medical",
  buttons: () => [{}],
  targeted: true,
};
