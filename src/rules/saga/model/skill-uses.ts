import { options, type ValueOf } from "../../core/schema.ts";

/** What a check can be made for, where a rule tells that from the skill's other uses. */
export const SKILL_USES = options("SAGA.SkillUse", [
  "any",
  "avoidDetection",
  "crossTerrain",
  "disableDevice",
  "gamble",
  "haggle",
  "highJump",
  "improveAccess",
  "intimidate",
  "juryRig",
  "longJump",
  "revivify",
  "searchFeelings",
  "senseDarkSide",
  "senseForce",
  "softenFall",
  "surgery",
  "telepathy",
  "track",
  "treatHazard",
  "unhurriedPower",
]);
export type SkillUse = ValueOf<typeof SKILL_USES>;

/** Uses that take training, though their skill has others that do not. */
export const TRAINED_USES: SkillUse[] = [
  "crossTerrain",
  "revivify",
  "senseForce",
  "softenFall",
  "surgery",
  "track",
  "treatHazard",
];

export const ATTITUDES = options("SAGA.Attitude", [
  "hostile",
  "unfriendly",
  "indifferent",
  "friendly",
  "helpful",
]);
