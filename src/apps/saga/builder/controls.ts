import { localize } from "../../../host/localize.ts";
import type { Text } from "../../../rules/core/text.ts";
import type { Variant } from "../../../rules/saga/building/offers.ts";
import { labelOf } from "../../../rules/saga/model/choice.ts";

export interface OptionView {
  value: string | number;
  label: string;
  selected?: boolean;
  disabled?: boolean;
}

/** One input of the builder: a menu if it has options, else a text box. */
export interface Control {
  name: string;
  label: string;
  value?: string | number;
  options?: OptionView[];
  hint?: string;
}

export function box(name: string, label: string, value: string | number | null): Control {
  return { name, label: localize(label), value: value ?? "" };
}

export function menu<T extends string>(
  name: string,
  label: string,
  { labels, values }: { labels: string; values: readonly T[] },
  chosen: T,
): Control {
  const options = values.map((value) => ({
    value,
    label: localize(`${labels}.${value}`),
    selected: value === chosen,
  }));
  return { name, label: localize(label), options };
}

export function reasonsOf(bars: Text[]): string {
  return bars.map((bar) => localize(bar)).join(" ");
}

export function variantOptions(variants: Variant[], anyAllowed: boolean): OptionView[] {
  return variants.map(({ item, bars }, value) => ({
    value,
    label: [localize(labelOf(item)), reasonsOf(bars)].filter(Boolean).join(" — "),
    disabled: bars.length > 0 && !anyAllowed,
  }));
}
