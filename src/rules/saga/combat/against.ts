import type { Ref } from "../../core/intent.ts";
import { type Line, secretSum } from "../../core/lines.ts";
import type { Sum } from "../../core/modifiers.ts";
import { type Text, text } from "../../core/text.ts";

/** The card's line for what a roll has to meet, such as "against Will 15". */
export function againstLine(of: Ref, defense: Text, sum: Sum): Line {
  return secretSum(of, text("SAGA.Roll.against", { defense }), sum);
}
