import { choice, flag, group, options, type Stored, whole, words } from "../../core/schema.ts";
import { DAMAGE_TYPES, DEFENSES } from "./terms.ts";
import { LAST_STEP } from "./track.ts";

export const ON_A_MISS = options("SAGA.OnAMiss", ["half", "none"]);

/** How a hazard's victim, or a friend, can put an end to it without a check. */
export const ESCAPES = options("SAGA.Escape", ["none", "leave", "wash", "putOut"]);

export const HAZARD_FIELDS = {
  attack: whole(5, -99, 99),
  defense: choice(DEFENSES, "fortitude"),
  damage: words("dice"),
  damageType: choice(options(DAMAGE_TYPES.labels, ["untyped", ...DAMAGE_TYPES.values])),
  /** If it is not 0, the damage is dealt once for each so many metres, up to `mostTimes`. */
  perMetres: whole(0, 0, 99),
  mostTimes: whole(20, 1, 20),
  hitSteps: whole(0, 0, LAST_STEP),
  missDamage: choice(ON_A_MISS),
  missSteps: whole(0, 0, LAST_STEP),
  /** Hit or miss. */
  prone: flag(),
  hitsUnconscious: flag(),
  livingOnly: flag(),
  /** At the start of each of the victim's turns, until it is ended. */
  repeats: flag(),
  escape: choice(ESCAPES),
  /** The DC of Treat Injury to end it. 0 if that is no help. */
  treatment: whole(0, 0, 99),
  /** No step is regained while it lasts. */
  persistent: flag(),
};

/** A hazard as its victim has it, which needs no item. */
export const sufferedSchema = group({ name: words(), ...HAZARD_FIELDS });
export type Hazard = Stored<typeof sufferedSchema>;
