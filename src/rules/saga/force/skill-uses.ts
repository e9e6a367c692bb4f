import { labelled } from "../../core/panel.ts";
import { options } from "../../core/schema.ts";
import type { StepOf } from "../../core/steps.ts";
import { text } from "../../core/text.ts";
import type { Deed, Doing } from "../actions/deed.ts";
import { readAudience } from "../activations/audience.ts";
import { readAttempt } from "../combat/rolls/attempt.ts";
import { hazardsFirst } from "../combat/turn/time.ts";
import { hasTrait, isTrained } from "../model/derive/traits.ts";
import { panelFor } from "../model/modifiers.ts";
import type { SkillUse } from "../model/skill-uses.ts";
import type { Cost } from "../model/terms.ts";
import type { SagaAction } from "../model/types.ts";
import { attemptObjections } from "../skills/limits.ts";
import { skillDeed } from "../skills/skill-deed.ts";
import { forceSkill } from "./skill-steps.ts";

// What anyone who is Force-sensitive can do with the skill, with no power.

type Use = StepOf<typeof forceSkill>["use"];

const TELEPATHY = options("SAGA.Telepathy", ["planet", "system", "region", "farther"]);
const LIGHT_OBJECT_RANGE = 6;
const TRAINED_ONLY: Use[] = ["moveLightObject", "hurlLightObject", "forceTrance", "senseForce"];

interface Trial extends Pick<Deed, "aims" | "targets" | "missing" | "objections"> {
  cost: Cost;
  difficulty: number;
  /** What rerolls know it as. */
  purpose?: SkillUse;
  hours?: number;
}

function skillUse(
  use: Use,
  kind: Pick<SagaAction, "targeted" | "asks">,
  read: (doing: Doing) => Trial,
): SagaAction {
  return skillDeed({ cost: null, ...kind }, (doing) => {
    const { actor, panel } = doing;
    const { cost, difficulty, purpose = "any", hours = 0, objections = [], ...plan } = read(doing);
    const attempt = readAttempt(panel, actor, { check: "useTheForce", use: purpose });
    const untrained = TRAINED_ONLY.includes(use) && !isTrained(actor.stats, "useTheForce");
    return {
      ...plan,
      costs: [cost],
      objections: [
        ...attemptObjections(attempt, actor, doing.world),
        ...(untrained
          ? [text("SAGA.Objection.trainedUse", { skill: text("SAGA.Skill.useTheForce") })]
          : []),
        ...objections,
      ],
      steps: [
        forceSkill({
          actor: actor.ref,
          use,
          attempt,
          difficulty,
          hours,
          aims: plan.aims ?? [],
        }),
      ],
    };
  });
}

export const SKILL_USE_ACTIONS: Record<Use, SagaAction> = {
  moveLightObject: skillUse("moveLightObject", {}, ({ actor }) => ({
    cost: hasTrait(actor.stats, "improvedMoveLightObject") ? "swift" : "move",
    difficulty: 10,
  })),

  hurlLightObject: skillUse("hurlLightObject", { targeted: true }, (doing) => {
    const { aims, missing, objections } = readAudience(doing, {
      who: "target",
      range: LIGHT_OBJECT_RANGE,
    });
    const cost = hasTrait(doing.actor.stats, "improvedMoveLightObject") ? "move" : "standard";
    return { cost, difficulty: 15, aims: aims.slice(0, 1), missing, objections };
  }),

  forceTrance: skillUse("forceTrance", { asks: true }, ({ actor, panel }) => ({
    cost: "full",
    difficulty: 10,
    objections: hazardsFirst(actor),
    hours: panel.number("tranceHours", 1, [1, 999]),
  })),

  searchFeelings: skillUse("searchFeelings", {}, () => ({
    cost: "full",
    difficulty: 15,
    purpose: "searchFeelings",
  })),

  senseForce: skillUse("senseForce", { targeted: true }, ({ actor, panel, intent }) => {
    const attuned = actor.stats.atWork.some(({ system }) =>
      system.rerolls.some(({ use }) => use === "senseDarkSide"),
    );
    const targets = intent.targets.map(({ choices }) => panelFor(choices));
    for (const each of targets) each.switch("hidesPresence", true);
    return {
      cost: hasTrait(actor.stats, "improvedSenseForce") ? "move" : "full",
      difficulty: 15,
      purpose: attuned && panel.switch("seeksDarkSide") ? "senseDarkSide" : "senseForce",
      aims: intent.targets,
      targets,
    };
  }),

  senseSurroundings: skillUse("senseSurroundings", {}, ({ actor, panel }) => ({
    cost: hasTrait(actor.stats, "improvedSenseSurroundings") ? "free" : "swift",
    difficulty: panel.switch("throughTotalCover") ? 20 : 15,
  })),

  telepathy: skillUse(
    "telepathy",
    { targeted: true, asks: true },
    ({ actor, panel, intent, world }) => {
      const distance = panel.pick("telepathyDistance", labelled(TELEPATHY), "planet");
      const aims = intent.targets.slice(0, 1);
      const targets = aims.map(({ ref, choices }) => {
        const own = panelFor(choices);
        own.switch("willing", world.fighter(ref).side === actor.side);
        return own;
      });
      return {
        cost: "standard",
        difficulty: 15 + 5 * TELEPATHY.values.indexOf(distance),
        purpose: "telepathy",
        aims,
        targets,
      };
    },
  ),
};
