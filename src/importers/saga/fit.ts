import { clamp } from "es-toolkit";
import type { Sum } from "../../rules/core/modifiers.ts";
import { ABILITIES, type Ability } from "../../rules/saga/model/terms.ts";
import { Draft } from "./draft.ts";

/** Sets the stored scores so that, with species and gear, they come to these. */
export function fitScores(draft: Draft, wanted: Partial<Record<Ability, number | null>>): void {
  const { abilities } = draft.creature;
  // High enough that no penalty meets the least score there can be.
  const PROBE = 100;
  const given = ABILITIES.values.filter((ability) => typeof wanted[ability] === "number");
  for (const ability of given) abilities[ability] = PROBE;
  const { scores } = draft.derive();
  for (const ability of given)
    abilities[ability] = clamp((wanted[ability] ?? 0) + PROBE - scores[ability].total, 0, 999);
}

/** The total to type in, so that a derived number is the wanted one. Null if it is already. */
export function overrideFor(wanted: number | undefined, { total }: Sum): number | null {
  return wanted === undefined || wanted === total ? null : wanted;
}
