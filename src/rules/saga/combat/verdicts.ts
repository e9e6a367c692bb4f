import type { Verdict } from "../../core/lines.ts";
import { text } from "../../core/text.ts";

export const VERDICTS = {
  hit: { text: text("SAGA.Verdict.hit"), tone: "success", hit: true },
  critical: { text: text("SAGA.Verdict.critical"), tone: "critical", hit: true },
  miss: { text: text("SAGA.Verdict.miss"), tone: "failure", hit: false },
  negated: { text: text("SAGA.Verdict.negated"), tone: "failure" },
  success: { text: text("SAGA.Verdict.success"), tone: "success" },
  failure: { text: text("SAGA.Verdict.failure"), tone: "failure" },
} satisfies Record<string, Verdict>;
