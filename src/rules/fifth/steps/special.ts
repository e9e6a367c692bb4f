import type { Rolling } from "../../core/dice.ts";
import { intentSchema } from "../../core/intent.ts";
import { UserError } from "../../core/text.ts";
import { defineStep } from "../step-table.ts";
import type { FifthOutcome } from "../types.ts";

export const runSpecial = defineStep(
  "special",
  { intent: intentSchema },
  ({ intent }, world): Rolling<FifthOutcome> => {
    const procedure = world.settings.edition.specials[intent.action];
    if (!procedure) throw new UserError("BB.Problem.unknownAction", { action: intent.action });
    return procedure(intent, world);
  },
);
