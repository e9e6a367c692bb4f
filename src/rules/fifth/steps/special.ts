import type { Rolling } from "../../core/dice.ts";
import { type Intent, intentSchema, type Ref } from "../../core/intent.ts";
import type { Step } from "../../core/steps.ts";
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

export function special(name: string, actor: Ref, more: Partial<Intent> = {}): Step {
  return runSpecial({
    intent: { using: "", choices: {}, targets: [], ...more, action: name, actor },
  });
}
