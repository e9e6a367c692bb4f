import { EFFECT_KINDS } from "../../core/effects.ts";
import { boolean, choice, integer, list, options, string, variant } from "../../core/schema.ts";
import { modifierSchema, PASSIVE_KINDS } from "./effects.ts";
import { SKILLS } from "./skills.ts";
import { DAMAGE_TYPES, DEFENSES } from "./terms.ts";
import { LAST_STEP } from "./track.ts";

const DESCRIPTORS = options("SAGA.Descriptor", [
  "dark",
  "light",
  "telekinetic",
  "mindAffecting",
  "fear",
]);

const LASTS = options("SAGA.Lasts", [
  "nextTurn",
  "thisTurn",
  "endOfNextTurn",
  "theirTurn",
  "minute",
  "encounter",
  "removed",
]);

/** What uses an effect up before its time. */
export const SPENT_BY = options("SAGA.SpentBy", ["nothing", "attack", "check"]);

const AGAINST = options("SAGA.Against", ["none", ...DEFENSES.values, "fortitudeAndSize"]);

/** Whom a power, an activation or a trigger reaches, and what it has to get past. */
export const REACH_FIELDS = {
  /** In squares, or 0 for anywhere in sight. For a cone, its length. */
  range: integer(0, 0, 9999),
  against: choice(AGAINST),
};
export const descriptorsSchema = list(choice(DESCRIPTORS));
export const checkSchema = choice(options(SKILLS.labels, ["none", "level", ...SKILLS.values]));

/** What comes of a trigger, for each of those whom it affects. That of a power or an activation can also bestow a trigger. */
export const RESULT_FIELDS = {
  /** The check that it takes. Of several results, the best one that was reached counts. */
  difficulty: integer(0, 0, 99),
  damage: string("dice"),
  damageType: choice(options(DAMAGE_TYPES.labels, ["untyped", ...DAMAGE_TYPES.values])),
  /** Down the condition track or, below 0, up it. */
  steps: integer(0, -LAST_STEP, LAST_STEP),
  prone: boolean(),
  healsPerLevel: integer(0, 0, 99),
  /** It ends injuries and other persistent conditions. */
  endsPersistent: boolean(),
  /** One of the user's spent Force powers of this kind comes back. */
  regainsPower: choice(options("SAGA.Regains", ["none", "any", "telekinetic"])),
  /** One more action, to be taken before this turn ends. */
  extraAction: choice(options("SAGA.Cost", ["none", "swift", "move", "standard"])),
  effects: list(variant(EFFECT_KINDS, [modifierSchema, ...PASSIVE_KINDS])),
  /** The effects go to the user, and count only against the target. */
  againstTarget: boolean(),
  lasts: choice(LASTS),
  /** The effects end early if the user falls, or their bearer leaves the user's sight or the range. */
  tether: choice(options("SAGA.Tether", ["none", "sight", "range"])),
  spentBy: choice(SPENT_BY),
  /** What the card tells the table. */
  says: string(),
};
