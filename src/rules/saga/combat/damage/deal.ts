import * as v from "valibot";
import { parseFormula, roll, type Rolling } from "../../../core/dice.ts";
import { refSchema } from "../../../core/intent.ts";
import { rollLine } from "../../../core/lines.ts";
import type { Step } from "../../../core/steps.ts";
import { text } from "../../../core/text.ts";
import { modifier, sum } from "../../model/modifiers.ts";
import type { SagaOutcome } from "../../model/types.ts";
import { damageRollSchema } from "../schemas.ts";
import { defineStep } from "../step-table.ts";
import { applyDamage } from "./apply.ts";
import { heal } from "./healing.ts";

export const dealFormula = defineStep(
  "deal",
  {
    actor: refSchema,
    formula: v.string(),
    to: v.array(refSchema),
    blow: v.nullable(damageRollSchema.entries.blow),
  },
  function* ({ actor, formula, to, blow }): Rolling<SagaOutcome> {
    const { dice, flat } = parseFormula(formula);
    const rolled = yield* roll("amount", actor, { dice, flat: 0 });
    const amount = Math.max(0, rolled.total + flat);
    const label = text(blow ? "SAGA.Roll.damage" : "SAGA.Roll.healing");
    const receive = (ref: string): Step =>
      blow ? applyDamage({ actor: ref, blow: { ...blow, amount } }) : heal({ actor: ref, amount });

    const lines = [rollLine(actor, label, rolled, sum([modifier("formula", flat)]))];
    if (to.length === 0) return { lines, next: [receive(actor)] };
    return {
      lines,
      branches: to.map((ref) => ({ about: ref, steps: [receive(ref)] })),
    };
  },
);
