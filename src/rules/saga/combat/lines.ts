import { note } from "../../core/lines.ts";
import type { Step } from "../../core/steps.ts";
import { text, type Text, textSchema } from "../../core/text.ts";
import type { SagaOutcome } from "../model/types.ts";
import { defineStep } from "./step-table.ts";

export const showLine = defineStep("say", { line: textSchema }, ({ line }): SagaOutcome => ({
  lines: [note(line)],
}));

export function addLine(key: string, args: Text["args"]): Step {
  return showLine({ line: text(`SAGA.Line.${key}`, args) });
}
