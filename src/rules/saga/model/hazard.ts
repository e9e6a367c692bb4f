import {
  boolean,
  choice,
  group,
  integer,
  options,
  type Stored,
  string,
} from "../../core/schema.ts";
import { DAMAGE_TYPES, DEFENSES } from "./terms.ts";
import { LAST_STEP } from "./track.ts";

export const ON_A_MISS = options("SAGA.OnAMiss", ["half", "none"]);

/** How a hazard's victim, or a friend, can put an end to it without a check. */
export const ESCAPES = options("SAGA.Escape", ["none", "leave", "wash", "putOut"]);

export const HAZARD_FIELDS = {
  attack: integer(5, -99, 99),
  defense: choice(DEFENSES, "fortitude"),
  damage: string("dice"),
  damageType: choice(options(DAMAGE_TYPES.labels, ["untyped", ...DAMAGE_TYPES.values])),
  /** If it is not 0, the damage is dealt once for each so many metres, up to `mostTimes`. */
  perMetres: integer(0, 0, 99),
  mostTimes: integer(20, 1, 20),
  hitSteps: integer(0, 0, LAST_STEP),
  missDamage: choice(ON_A_MISS),
  missSteps: integer(0, 0, LAST_STEP),
  /** Hit or miss. */
  prone: boolean(),
  hitsUnconscious: boolean(),
  livingOnly: boolean(),
  /** At the start of each of the victim's turns, until it is ended. */
  repeats: boolean(),
  escape: choice(ESCAPES),
  /** The DC of Treat Injury to end it. 0 if that is no help. */
  treatment: integer(0, 0, 99),
  /** No step is regained while it lasts. */
  persistent: boolean(),
};

/** A hazard as its victim has it, which needs no item. */
export const sufferedSchema = group({ name: string(), ...HAZARD_FIELDS });
export type Hazard = Stored<typeof sufferedSchema>;
