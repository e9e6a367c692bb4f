import { type ActionForm, labelled } from "../../core/action-form.ts";
import type { Modifier } from "../../core/modifiers.ts";
import { options } from "../../core/schema.ts";
import type { ActionContext } from "../actions/define.ts";
import { effectsOn } from "../model/derive/effects.ts";
import { SKILL_USES, type SkillUse } from "../model/skill-uses.ts";
import type { Skill } from "../model/skills.ts";
import type { Ability, Cost } from "../model/terms.ts";
import type { SagaActor } from "../model/types.ts";

/** What a use of a plain check sets. */
interface Preset {
  difficulty?: number;
  cost?: Cost;
  modifiers?: Modifier[];
}

/** The uses that a plain check can be put to. */
const USES: Partial<Record<Skill | Ability, SkillUse[]>> = {
  acrobatics: ["crossTerrain", "softenFall"],
  jump: ["longJump", "highJump"],
  mechanics: ["disableDevice", "juryRig"],
  persuasion: ["haggle", "intimidate"],
  useComputer: ["improveAccess"],
  useTheForce: ["avoidDetection", "searchFeelings", "senseDarkSide", "senseForce", "telepathy"],
  wis: ["gamble"],
};

const DEVICES = options("SAGA.Device", ["simple", "tricky", "complex"]);
const DISABLE_DC = { simple: 15, tricky: 20, complex: 25 };
const NO_TRACE = 5;
const ACROBATICS_DC = 15;
const LONG_JUMP_PER_METRE = 3;
const HIGH_JUMP_PER_METRE = 12;

export function readUse(
  { actor, form }: ActionContext,
  check: Skill | Ability,
): Preset & { use: SkillUse } {
  const uses = USES[check];
  if (!uses) return { use: "any" };
  const use = form.pick(
    "skillUse",
    labelled(SKILL_USES).filter(({ value }) => value === "any" || uses.includes(value)),
    "any",
  );
  return { use, ...presetOf(use, form, actor) };
}

function presetOf(use: SkillUse, form: ActionForm, { stats }: SagaActor): Preset {
  const jumping = (difficulty: number): Preset => ({
    difficulty: difficulty * (form.switch("runUp", true) ? 1 : 2),
  });
  switch (use) {
    case "crossTerrain":
    case "softenFall":
      return { difficulty: ACROBATICS_DC };
    case "longJump":
      return jumping(LONG_JUMP_PER_METRE * form.number("jumpLength", 3, [1, 99]));
    case "highJump":
      return jumping(
        Math.ceil((HIGH_JUMP_PER_METRE * form.number("jumpHeight", 100, [1, 3000])) / 100),
      );
    case "disableDevice": {
      const difficulty = DISABLE_DC[form.pick("device", labelled(DEVICES), "simple")];
      return { difficulty: difficulty + (form.switch("noTrace") ? NO_TRACE : 0), cost: "full" };
    }
    case "gamble":
      return { modifiers: effectsOn(stats, ["gambling"]) };
    default:
      return {};
  }
}
