import { EFFECT_KINDS, ofKind } from "../../core/effects.ts";
import {
  boolean,
  choice,
  group,
  list,
  options,
  type Stored,
  string,
  tag,
  type ValueOf,
  variant,
} from "../../core/schema.ts";
import { activationSchema } from "./activation.ts";
import { EFFECT_TARGETS, itemModifierSchema, optionSchema, PASSIVE_KINDS } from "./effects.ts";
import { whenSchema, whileSchema } from "./facts.ts";
import { LIMITS } from "./periods.ts";
import { SKILL_USES } from "./skill-uses.ts";
import { SKILLS } from "./skills.ts";
import { PROFICIENCIES } from "./terms.ts";
import { triggerSchema } from "./trigger.ts";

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

const knackSchema = group({
  kind: tag("skill"),
  benefit: choice(KNACKS),
  skill: choice(KNACK_SKILLS),
  when: whileSchema,
});

/** "chosen" is the weapon or the group that the item was taken for. */
const proficiencySchema = group({
  kind: tag("proficiency"),
  proficiency: choice(options(PROFICIENCIES.labels, [...PROFICIENCIES.values, "chosen"])),
});

const rerollSchema = group({
  kind: tag("reroll"),
  /** "damage" is a weapon's damage roll. */
  roll: choice(options(EFFECT_TARGETS.labels, ["skills", "attack", "damage", ...SKILLS.values])),
  use: choice(SKILL_USES),
  keepsBest: boolean(),
  ...LIMITS,
  when: whenSchema,
});
export type Reroll = Stored<typeof rerollSchema>;

const itemEffectSchema = variant(EFFECT_KINDS, [
  itemModifierSchema,
  optionSchema,
  ...PASSIVE_KINDS,
  rerollSchema,
  triggerSchema,
  proficiencySchema,
  knackSchema,
]);
export type ItemEffect = Stored<typeof itemEffectSchema>;

/** Everything that an item can do for its owner. Feats, species and homebrew are all made of these. */
export const EFFECT_FIELDS = {
  effects: list(itemEffectSchema),
  activations: list(activationSchema),
  /** Whatever it does that is left to the table's judgement. */
  reminder: string(),
};

/** Whether it gives proficiency with whatever it was taken for. */
export function teachesChoice({ effects }: { effects: ItemEffect[] }): boolean {
  return ofKind(effects, "proficiency").some(({ proficiency }) => proficiency === "chosen");
}
