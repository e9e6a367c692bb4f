import {
  boolean,
  choice,
  group,
  list,
  options,
  type Stored,
  string,
  type ValueOf,
} from "../../core/schema.ts";
import { activationSchema } from "./activation.ts";
import { EFFECT_TARGETS, itemEffectSchema } from "./effects.ts";
import { LIMITS } from "./periods.ts";
import { SKILL_USES } from "./skill-uses.ts";
import { SKILLS } from "./skills.ts";
import { PROFICIENCIES } from "./terms.ts";
import { TRAITS } from "./traits.ts";

/** "chosen" is the skill that the item was taken for. */
const KNACK_SKILLS = options(SKILLS.labels, ["chosen", "knowledge", ...SKILLS.values]);

/** The last two roll that skill in place of this one, whenever it is the better. */
const KNACKS = options("SAGA.Knack", [
  "trained",
  "focus",
  "focusIfTrained",
  "classSkill",
  "takeTen",
  "untrained",
  "useTheForce",
  "useComputer",
]);
export type Knack = ValueOf<typeof KNACKS>;

const rerollSchema = group({
  roll: choice(options(EFFECT_TARGETS.labels, ["skills", "attack", ...SKILLS.values])),
  use: choice(SKILL_USES),
  keepsBest: boolean(),
  ...LIMITS,
});
export type Reroll = Stored<typeof rerollSchema>;

/** Everything that an item can do for its owner. Feats, species and homebrew are all made of these. */
export const EFFECT_FIELDS = {
  effects: list(itemEffectSchema),
  traits: list(choice(TRAITS)),
  proficiencies: list(choice(PROFICIENCIES)),
  knacks: list(group({ kind: choice(KNACKS), skill: choice(KNACK_SKILLS) })),
  rerolls: list(rerollSchema),
  activations: list(activationSchema),
  /** Whatever it does that is left to the table's judgement. */
  reminder: string(),
};
