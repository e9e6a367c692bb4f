import { choice, group, integer, options, type Stored, string } from "../../core/schema.ts";
import { LIMITS } from "./periods.ts";
import { SKILLS } from "./skills.ts";
import { USAGE } from "./usage.ts";

/** The odd ones, which have code of their own. */
export const HANDLERS = options("SAGA.Handler", [
  "none",
  "adeptNegotiator",
  "attuneArmor",
  "battleAnalysis",
  "bellow",
  "bolsterAlly",
  "bornLeader",
  "demandSurrender",
  "drawFire",
  "equilibrium",
  "familiarFoe",
  "flight",
  "coordinate",
  "lightsaberDefense",
  "unbalance",
  "forceHaze",
  "gaugePotential",
  "harmsWay",
  "inspireHaste",
  "linkedDefense",
  "rage",
  "rally",
  "regainPower",
  "regainTelekinetic",
  "serenity",
  "shareTalent",
  "skilledAdvisor",
  "temptation",
  "trust",
  "battleMeditation",
]);

/** Something that an item lets its owner do, with a button of its own. */
export const activationSchema = group({
  /** Blank for the item's own. */
  name: string(),
  /** The class level that brings it, on a class. */
  fromLevel: integer(1, 1, 99),
  ...LIMITS,
  check: choice(options(SKILLS.labels, ["none", "level", ...SKILLS.values])),
  ...USAGE,
  handler: choice(HANDLERS),
});
export type Activation = Stored<typeof activationSchema>;
