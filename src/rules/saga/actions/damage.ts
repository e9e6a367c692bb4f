import { parseFormula } from "../../core/dice.ts";
import type { Panel } from "../../core/panel.ts";
import { text } from "../../core/text.ts";
import { dealFormula } from "../combat/damage/deal.ts";
import type { Blow } from "../combat/schemas.ts";
import { isLiving } from "../model/creature.ts";
import { panelFor } from "../model/modifiers.ts";
import { DAMAGE_TYPES } from "../model/terms.ts";
import type { SagaAction } from "../model/types.ts";

function readAmount(panel: Panel, initial: string): string {
  const formula = panel.text("amount", initial);
  parseFormula(formula);
  return formula;
}

export function readBlow(panel: Panel): Pick<Blow, "types" | "stun" | "lightsaber"> {
  const stun = panel.switch("stun");
  const lightsaber = panel.switch("lightsaber");
  const types = DAMAGE_TYPES.values.filter((type) =>
    panel.switch(type, false, { label: text(`SAGA.DamageType.${type}`) }),
  );
  return { types, stun, lightsaber };
}

/** Damage from anything but an attack on the card, through shields, reduction and threshold. */
export const takeDamage: SagaAction = {
  asks: true,
  plan({ actor, choices }) {
    const panel = panelFor(choices);
    const formula = readAmount(panel, "1d6");
    const half = panel.switch("half");
    const blow = { ...readBlow(panel), half };
    return {
      title: text("SAGA.Action.takeDamage"),
      tags: blow.types.map((type) => text(`SAGA.DamageType.${type}`)),
      panel,
      opening: { next: [dealFormula({ actor, formula, to: [], blow })] },
    };
  },
};

/** Heals or repairs the targets or, with none, whoever uses it. */
export const heal: SagaAction = {
  asks: true,
  plan({ actor, choices, targets }, world) {
    const panel = panelFor(choices);
    const formula = readAmount(panel, "1d8");
    const to = targets.map(({ ref }) => ref);
    const living = (to.length > 0 ? to : [actor]).some((ref) =>
      isLiving(world.fighter(ref).system),
    );
    return {
      title: text(living ? "SAGA.Action.heal" : "SAGA.Action.repair"),
      panel,
      opening: { next: [dealFormula({ actor, formula, to, blow: null })] },
    };
  },
};
