import type { Setting } from "../core/ruleset.ts";
import { flag, group, type Stored } from "../core/schema.ts";

/** Where the rules can be read two ways, each of these switches to the other reading. */
const RULINGS = {
  fixedThreshold: flag(),
  criticalRollsTwice: flag(),
  lastStepKeepsPenalty: flag(),
  forcePointStopsAnyDeath: flag(),
};

export const settingsSchema = group(RULINGS);
export type SagaSettings = Stored<typeof settingsSchema>;

export const SETTINGS: Setting[] = Object.entries(RULINGS).map(([id, field]) => ({
  id,
  label: `SAGA.Setting.${id}`,
  field,
}));
