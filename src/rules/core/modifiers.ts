import * as v from "valibot";
import { total } from "./records.ts";
import { text, textSchema, type Text } from "./text.ts";

export interface Modifier {
  /** Names the cause. It is unique within a sum and survives renaming and translation. */
  id: string;
  label: Text;
  value: number;
  /** How the value is written, if not as a plain number: as a die code, say. */
  shown?: string | undefined;
  /** Of the bonuses that share a type, only the best counts. Untyped ones add up. */
  type?: string | undefined;
  /** Why it does not count just now, though it is worth listing. */
  inactive?: Text | undefined;
}

/** A modifier as it came out of stacking: `omitted` says why it was left out of the total. */
export interface Term extends Modifier {
  omitted?: Text | undefined;
}

export interface Sum {
  total: number;
  terms: Term[];
}

export const termSchema = v.object({
  id: v.string(),
  label: textSchema,
  value: v.number(),
  shown: v.optional(v.string()),
  omitted: v.optional(textSchema),
});

export interface Stacking {
  /** Types whose bonuses add up all the same. */
  addingTypes: readonly string[];
  switchedOff?: (id: string) => boolean;
}

/** The one place where modifiers are added up. Sheets, dialogs and cards all show its result. */
export function stack(modifiers: readonly Modifier[], stacking: Stacking): Sum {
  const excuse = (modifier: Modifier): Text | undefined =>
    stacking.switchedOff?.(modifier.id) ? text("BB.Omitted.switchedOff") : modifier.inactive;
  const rivalry = ({ type, value }: Modifier): string | undefined =>
    type && value > 0 && !stacking.addingTypes.includes(type) ? type : undefined;

  const best = new Map<string | undefined, Modifier>();
  for (const modifier of modifiers) {
    const type = rivalry(modifier);
    if (type && !excuse(modifier) && modifier.value > (best.get(type)?.value ?? 0)) {
      best.set(type, modifier);
    }
  }

  const terms = modifiers
    .filter(({ value }) => value !== 0)
    .map((modifier): Term => {
      const winner = best.get(rivalry(modifier)) ?? modifier;
      const beaten =
        winner === modifier ? undefined : text("BB.Omitted.sameType", { other: winner.label });
      return { ...modifier, omitted: excuse(modifier) ?? beaten };
    });
  return sumOf(terms);
}

/** The sum of terms that have been stacked already. */
export function sumOf(terms: Term[]): Sum {
  return { total: total(terms.map(({ value, omitted }) => (omitted ? 0 : value))), terms };
}

/**
 * The line that brings a derived total to the one that somebody typed in. As a line of its own it
 * leaves the rest in place, so that the number still answers to wounds and circumstances.
 */
export function setByHand(typed: number | null, derived: number, id = "setByHand"): Modifier {
  return { id, label: text("BB.SetByHand"), value: typed === null ? 0 : typed - derived };
}
