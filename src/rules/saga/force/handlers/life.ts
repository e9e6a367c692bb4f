import * as v from "valibot";
import { refSchema } from "../../../core/intent.ts";
import { note, secretNote } from "../../../core/lines.ts";
import { text } from "../../../core/text.ts";
import { setVitals } from "../../combat/damage/vitals.ts";
import { prefaced } from "../../combat/outcomes.ts";
import { defineStep } from "../../combat/step-table.ts";
import { isLiving } from "../../model/creature.ts";
import { hasTrait } from "../../model/derive/traits.ts";
import type { SagaOutcome } from "../../model/types.ts";
import { definePowerHandler } from "../handler.ts";
import { usualSteps } from "../meeting.ts";
import { optionsPaid } from "../spending.ts";

definePowerHandler("severForce", {
  immunity: ({ target: { name, system, stats } }) =>
    system.darkSide > 0 && hasTrait(stats, "forceSensitive")
      ? null
      : text("SAGA.Force.nothingToSever", { name }),
  lands(meeting) {
    const { power, cast, target } = meeting;
    const hours = optionsPaid(power, cast.spent).reduce(
      (length, { figure }) => length * (figure || 1),
      target.system.darkSide,
    );
    // How long it lasts would give the score away.
    const line = secretNote(
      target.ref,
      text("SAGA.Force.severedFor", { name: target.name, hours }),
    );
    return { lines: [line], next: usualSteps(meeting) };
  },
});

definePowerHandler("vitalTransfer", {
  immunity: ({ target: { name, system } }) =>
    isLiving(system) && !system.dead ? null : text("SAGA.Force.notLiving", { name }),
  lands(meeting) {
    const { cast, from, target, result } = meeting;
    const { value, max } = target.system.hp;
    const healed = Math.min(
      max - value,
      result.healsPerLevel * Math.max(1, target.stats.level.total),
    );
    const amount = cast.spent.forcePoint === "power" ? 0 : Math.floor(healed / 2);
    return {
      next: [...usualSteps(meeting), ...(amount > 0 ? [drain({ actor: from.ref, amount })] : [])],
    };
  },
});

/** Life that is given away goes past any shield or damage reduction. */
export const drain = defineStep(
  "drain",
  { actor: refSchema, amount: v.number() },
  ({ actor, amount }, world): SagaOutcome => {
    const giver = world.actor(actor);
    const { name, system, stats } = giver;
    const step = system.step + Number(amount >= stats.threshold.total);
    return prefaced(
      [note(text("SAGA.Force.gives", { name }))],
      setVitals(giver, { hp: system.hp.value - amount, step }),
    );
  },
);
