import * as v from "valibot";
import type { Setting } from "../../core/ruleset.ts";
import { boolean, choice, group, options } from "../../core/schema.ts";
import { SAGA_POLICY } from "./policy.ts";

/** Where the rules can be read two ways, each of these switches to the other reading. */
const RULINGS = {
  fixedThreshold: boolean(),
  criticalRollsTwice: boolean(),
  lastStepKeepsPenalty: boolean(),
  forcePointStopsAnyDeath: boolean(),
  injuredRestHeals: boolean(),
  flatFootedUntilRegularTurn: boolean(),
  defensiveIncludesAttack: boolean(),
  disarmGivesFreeAttack: boolean(),
  diagonals: choice(options("SAGA.Diagonals", ["double", "alternate", "single"])),
  coverByHand: boolean(),
  anyAllyFlanks: boolean(),
};

export const BOOKKEEPING = {
  countActions: boolean(true),
  countMovement: boolean(true),
  countAmmunition: boolean(true),
  offerOpportunities: boolean(true),
};

const OWN = { ...BOOKKEEPING, countLoad: boolean(true), ...RULINGS };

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
