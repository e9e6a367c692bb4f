import * as v from "valibot";
import type { Setting } from "../core/ruleset.ts";
import { boolean, group, options } from "../core/schema.ts";
import { type Policy, SAGA_POLICY } from "../saga/model/policy.ts";
import { BOOKKEEPING, type SagaSettings, settingsSchema } from "../saga/model/settings.ts";
import { sizesAbove } from "../saga/model/sizes.ts";
import { passageDc } from "./passage.ts";

const FANTASY_POLICY: Policy = {
  ...SAGA_POLICY,
  swiftAfterFullRound: true,
  charge: { cost: "full", speeds: 2, reflex: 0 },
  withdrawalMustClear: false,
  covers: options(SAGA_POLICY.covers.labels, ["none", "partial", "cover", "improved", "total"]),
  coverStopsOpportunity: false,
  fewestExtraOpportunities: 1,
  helplessHaveNoDexterity: false,
  stunnedCheckToWake: false,
  reach: (size) =>
    sizesAbove(size, "small") < 0 ? 0 : 1 + Math.max(0, sizesAbove(size, "medium")),
  passageDc,
};

const OWN = { ...BOOKKEEPING, forcePoints: boolean() };

export const FANTASY_SETTINGS: Setting[] = Object.entries(OWN).map(([id, field]) => ({
  id,
  label: `FANTASY.Setting.${id}`,
  field,
}));

export type FantasySettings = SagaSettings & { forcePoints: boolean };

export const fantasySettingsSchema = v.pipe(
  group(OWN),
  v.transform((own): FantasySettings => ({
    ...v.parse(settingsSchema, {}),
    ...own,
    diagonals: "alternate",
    policy: FANTASY_POLICY,
  })),
);
