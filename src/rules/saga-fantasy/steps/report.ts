import * as v from "valibot";
import { lineSchema, verdictSchema } from "../../core/lines.ts";
import { offerSchema } from "../../core/progress.ts";
import type { Step } from "../../core/steps.ts";
import type { Text } from "../../core/text.ts";
import { showLine } from "../../saga/combat/lines.ts";
import { defineStep } from "../step-table.ts";
import type { FantasyOutcome } from "../types.ts";
import { line } from "../words.ts";

export function tell(key: string, args?: Text["args"]): Step {
  return showLine({ line: line(key, args) });
}

export const report = defineStep(
  "report",
  { lines: v.array(lineSchema), verdict: v.nullable(verdictSchema) },
  ({ lines, verdict }): FantasyOutcome => ({ lines, ...(verdict && { verdict }) }),
);

export const makeOffer = defineStep("ask", { offer: offerSchema }, ({ offer }): FantasyOutcome => ({
  offer,
}));
