import { localize } from "../host/localize.ts";
import type { Sum, Term } from "../rules/core/modifiers.ts";
import { signed, type Text } from "../rules/core/text.ts";

export interface TermView {
  label: string;
  value: string;
  omitted: string;
}

export interface SumView {
  label: string;
  total: string;
  terms: TermView[];
}

export function termView({ id, label, value, shown, omitted }: Term): TermView {
  const plain = id === "base" ? String(value) : signed(value);
  return {
    label: localize(label),
    value: shown ?? plain,
    omitted: omitted ? localize(omitted) : "",
  };
}

/** A number that stands alone, such as a defense. */
export function scoreView(label: Text | string, { total, terms }: Sum): SumView {
  return {
    label: localize(label),
    total: String(total).replace("-", "−"),
    terms: terms.map(termView),
  };
}

/** A number that is added to a roll. */
export function bonusView(label: Text | string, sum: Sum): SumView {
  return { ...scoreView(label, sum), total: signed(sum.total) };
}
