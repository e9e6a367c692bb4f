import { choice, group, integer, options, type Stored, string } from "../../core/schema.ts";
import { whenSchema } from "./facts.ts";
import { LIMITS } from "./periods.ts";
import { checkSchema } from "./results.ts";
import { USAGE } from "./usage.ts";

/** The odd ones, which have code of their own. */
export const HANDLERS = options("SAGA.Handler", [
  "none",
  "adeptNegotiator",
  "attuneArmor",
  "battleAnalysis",
  "bellow",
  "bolsterAlly",
  "demandSurrender",
  "drawFire",
  "familiarFoe",
  "flight",
  "lightsaberDefense",
  "unbalance",
  "forceHaze",
  "gaugePotential",
  "harmsWay",
  "inspireHaste",
  "linkedDefense",
  "rage",
  "serenity",
  "shareTalent",
  "skilledAdvisor",
  "temptation",
  "trust",
]);

/** Something that an item lets its owner do, with a button of its own. */
export const activationSchema = group({
  /** Blank for the item's own. */
  name: string(),
  /** The class level that brings it, on a class. */
  fromLevel: integer(1, 1, 99),
  ...LIMITS,
  check: checkSchema,
  ...USAGE,
  /** What must be true for it to affect someone. */
  when: whenSchema,
  handler: choice(HANDLERS),
});
export type Activation = Stored<typeof activationSchema>;
