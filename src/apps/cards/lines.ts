import { localize } from "../../host/localize.ts";
import { seesNumbersOf } from "../../play/permissions.ts";
import type { Line } from "../../rules/core/lines.ts";
import { termView, type TermView } from "../sums.ts";

export interface LineView {
  tone: string;
  text: string;
  numbered?: boolean;
  total?: number;
  dice?: {
    sides: number;
    face: number;
    dropped: boolean | undefined;
    best: boolean;
    worst: boolean;
  }[];
  applicable?: boolean;
  terms?: TermView[];
}

/** A line as this viewer may read it, or nothing if they may not. */
export function lineViews(line: Line): LineView[] {
  const { tone, secret, termsOf, total } = line;
  if (secret && !seesNumbersOf(secret.of)) {
    return secret.instead ? [{ tone, text: localize(secret.instead) }] : [];
  }
  const terms = termsOf && !seesNumbersOf(termsOf) ? [] : (line.terms ?? []);
  const dice = (line.dice ?? []).map(({ sides, face, dropped }) => ({
    sides,
    face,
    dropped,
    best: face === sides,
    worst: face === 1,
  }));
  const numbered = total !== undefined;
  return [
    {
      tone,
      text: localize(line.text),
      numbered,
      total,
      dice,
      applicable: game.user.isGM && dice.length > 0,
      terms: terms.map(termView),
    },
  ];
}
