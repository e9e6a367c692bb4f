import {
  boolean,
  choice,
  group,
  integer,
  list,
  options,
  type Stored,
  string,
  type ValueOf,
} from "../../core/schema.ts";
import { modifierSchema } from "./effects.ts";
import { LAST_STEP } from "./track.ts";
import { USAGE } from "./usage.ts";

/** The odd ones, which have code of their own. */
const POWER_HANDLERS = options("SAGA.PowerHandler", [
  "none",
  "disarm",
  "farseeing",
  "lightning",
  "mindTrick",
  "moveObject",
  "negateEnergy",
  "rebuke",
  "severForce",
  "thrust",
  "vitalTransfer",
]);
export type PowerHandler = ValueOf<typeof POWER_HANDLERS>;

/** What a Force Point or a Destiny Point adds to a power. A blank one is not offered. */
const pointOptionSchema = group({
  damage: string("dice"),
  steps: integer(0, -LAST_STEP, LAST_STEP),
  /** Each adds to the result's own effect on the same number. */
  effects: list(modifierSchema),
  lastsEncounter: boolean(),
  /** A number for the handler, such as the sizes that Move Object gains. */
  figure: integer(0, 0, 999),
  says: string(),
});
export type PowerOption = Stored<typeof pointOptionSchema>;

export const POWER_FIELDS = {
  ...USAGE,
  /** It does one step more for each so many points over the defense. 0 for no such thing. */
  margin: integer(0, 0, 99),
  sustained: boolean(),
  forcePoint: pointOptionSchema,
  destinyPoint: pointOptionSchema,
  handler: choice(POWER_HANDLERS),
  /** A number for the handler, such as the squares that Move Object carries something. */
  figure: integer(0, 0, 999),
};

export const SECRETS = [
  "devastatingPower",
  "distantPower",
  "multitargetPower",
  "quickenPower",
  "shapedPower",
] as const;

/** What a Force Point or a Destiny Point can go on. "power" is the power's own option. */
export const SPENDINGS = options("SAGA.Spending", ["nothing", "power", ...SECRETS, "visions"]);
export type Spending = ValueOf<typeof SPENDINGS>;
