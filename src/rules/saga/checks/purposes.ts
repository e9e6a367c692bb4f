import { options, type ValueOf } from "../../core/schema.ts";

/** What a check can be made for, where a rule tells that from the skill's other uses. */
export const SKILL_USES = options("SAGA.SkillUse", [
  "any",
  "avoidDetection",
  "haggle",
  "improveAccess",
  "intimidate",
  "juryRig",
  "searchFeelings",
  "senseDarkSide",
  "senseForce",
  "telepathy",
]);
export type SkillUse = ValueOf<typeof SKILL_USES>;
