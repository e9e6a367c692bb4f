import * as v from "valibot";
import type { Setting } from "../../core/ruleset.ts";
import { choice, flag, group, options } from "../../core/schema.ts";
import { SAGA_POLICY } from "./policy.ts";

/** Where the rules can be read two ways, each of these switches to the other reading. */
const RULINGS = {
  fixedThreshold: flag(),
  criticalRollsTwice: flag(),
  lastStepKeepsPenalty: flag(),
  forcePointStopsAnyDeath: flag(),
  injuredRestHeals: flag(),
  flatFootedUntilRegularTurn: flag(),
  defensiveIncludesAttack: flag(),
  disarmGivesFreeAttack: flag(),
  diagonals: choice(options("SAGA.Diagonals", ["double", "alternate", "single"])),
  coverByHand: flag(),
  anyAllyFlanks: flag(),
};

export const BOOKKEEPING = {
  countActions: flag(true),
  countMovement: flag(true),
  countAmmunition: flag(true),
  offerOpportunities: flag(true),
};

const OWN = { ...BOOKKEEPING, countLoad: flag(true), ...RULINGS };

export const settingsSchema = v.pipe(
  group(OWN),
  v.transform((chosen) => ({ ...chosen, policy: SAGA_POLICY })),
);
export type SagaSettings = v.InferOutput<typeof settingsSchema>;

export const SETTINGS: Setting[] = Object.entries(OWN).map(([id, field]) => ({
  id,
  label: `SAGA.Setting.${id}`,
  field,
}));
