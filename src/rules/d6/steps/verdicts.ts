import { note, type Tone, type Verdict } from "../../core/lines.ts";
import type { Modifier } from "../../core/modifiers.ts";
import { text, type Text } from "../../core/text.ts";
import type { Declaration } from "../declaration.ts";
import { difficultyLine, succeeds } from "../difficulty.ts";
import type { CodeRoll } from "../rolls.ts";
import type { D6Actor, D6Outcome, D6World } from "../types.ts";

/** A declared action whose moment has come. */
export interface RolledDeclaration {
  actor: D6Actor;
  deed: Declaration;
  roll: CodeRoll;
  world: D6World;
}

export function verdict(key: string, tone: Tone, args?: Text["args"]): Verdict {
  return { text: text(`D6.Verdict.${key}`, args), tone };
}

export function lost(why: Text): D6Outcome {
  return { lines: [note(why, "warning")], verdict: verdict("lost", "failure") };
}

export function judge(roll: CodeRoll, difficulty: Modifier): D6Outcome {
  return {
    lines: [difficultyLine([difficulty])],
    verdict: succeeds(roll, difficulty.value)
      ? verdict("success", "success")
      : verdict("failure", "failure"),
  };
}
