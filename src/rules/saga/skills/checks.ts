import * as v from "valibot";
import { labelled } from "../../core/action-form.ts";
import type { Rolling } from "../../core/dice.ts";
import { type Ref, refSchema } from "../../core/intent.ts";
import type { Modifier } from "../../core/modifiers.ts";
import { oneOf } from "../../core/schema.ts";
import type { Step } from "../../core/steps.ts";
import { text, type Text } from "../../core/text.ts";
import {
  type ActionContext,
  type ActionPlan,
  defineAction,
  lacking,
  withViolations,
} from "../actions/define.ts";
import { collect } from "../combat/events.ts";
import { addLine } from "../combat/lines.ts";
import { attemptSchema } from "../combat/rolls/attempt-schema.ts";
import { readAttempt } from "../combat/rolls/attempt.ts";
import { rollAgainst, rollCheck } from "../combat/rolls/check.ts";
import { standingFoes } from "../combat/sides.ts";
import { defineStep } from "../combat/step-table.ts";
import { affect } from "../combat/timed-effects.ts";
import { violationIf } from "../combat/violations.ts";
import { AID } from "../model/derive/checks.ts";
import { allOn } from "../model/derive/timed-modifiers.ts";
import { SKILL_USES } from "../model/skill-uses.ts";
import { asSkill, type Skill, SKILLS } from "../model/skills.ts";
import { ABILITIES, type Ability } from "../model/terms.ts";
import { effect, timed } from "../model/timed.ts";
import type { SagaActor, SagaOutcome } from "../model/types.ts";
import { defineSkillAction } from "./define.ts";
import { readCosts, readDifficulty } from "./figures.ts";
import { attemptViolations, COMMON_KNOWLEDGE, lacksKnowledge } from "./limits.ts";
import { readUse } from "./presets.ts";
import { readHiding, readObstacles } from "./senses.ts";

export const AID_DC = 10;

export const skillCheck = defineSkillAction({ cost: null }, (context) =>
  planCheck(context, oneOf(SKILLS, context.intent.using)),
);

export const abilityCheck = defineAction({ cost: null }, (context) =>
  planCheck(context, oneOf(ABILITIES, context.intent.using)),
);

export const aidCheck = defineAction(
  { icon: "fa-handshake", cost: "standard", targeted: true, asks: true },
  (context) => {
    const { target, form } = context;
    const check = form.pick<Skill | Ability>(
      "check",
      [...labelled(SKILLS), ...labelled(ABILITIES)],
      "perception",
    );
    if (!target) return lacking("ally");
    const made = planCheck(context, check, target.ref);
    return withViolations(
      { ...made, title: text("SAGA.Action.aidCheck"), tags: made.title ? [made.title] : [] },
      ...collect("aidViolations", {
        helper: context.actor,
        ally: target,
        check,
        world: context.world,
      }),
    );
  },
);

function planCheck(
  context: ActionContext,
  check: Skill | Ability,
  aids: Ref | null = null,
): ActionPlan {
  const { actor, form, world } = context;
  const { use, ...preset } = readUse(context, check);
  const sight = readSight(context, check);
  const attempt = readAttempt(form, actor, { check, use, mayTake: aids ? 0 : 20 }, [
    ...(preset.modifiers ?? []),
    ...sight.modifiers,
  ]);
  const difficulty = aids
    ? AID_DC
    : preset.difficulty === undefined
      ? form.optionalNumber("difficulty", [0, 99])
      : readDifficulty(form, preset.difficulty);
  const title = text(`${asSkill(check) ? SKILLS.labels : ABILITIES.labels}.${check}`);
  const tooHard = (difficulty ?? 0) > COMMON_KNOWLEDGE && lacksKnowledge(attempt, actor);
  return {
    title,
    tags: use === "any" ? [] : [text(`${SKILL_USES.labels}.${use}`)],
    violations: [
      ...attemptViolations(attempt, actor, world),
      ...violationIf(tooHard, "uncommonKnowledge", actor, {
        skill: title,
        difficulty: COMMON_KNOWLEDGE,
      }),
      ...sight.violations,
    ],
    costs: aids ? ["standard"] : readCosts(context, preset.cost ?? "none"),
    provokes: form.switch("provokes") && [],
    steps: [rollSkillCheck({ actor: actor.ref, attempt, difficulty, aids })],
  };
}

/** Seeing and hiding depend on what is in between. */
function readSight(
  context: ActionContext,
  check: Skill | Ability,
): { modifiers: Modifier[]; violations: Text[] } {
  const { actor, form, world } = context;
  if (check === "stealth") return readHiding(context, standingFoes(actor, world));
  const modifiers =
    check === "perception" ? readObstacles(form, actor, { squares: 0, concealment: "none" }) : [];
  return { modifiers, violations: [] };
}

const METRES_SOFTENED = 3;

/** A plain skill or ability check. */
export const rollSkillCheck = defineStep(
  "check",
  {
    actor: refSchema,
    attempt: attemptSchema,
    difficulty: v.nullable(v.number()),
    /** The ally whom a success aids. */
    aids: v.nullable(refSchema),
  },
  function* (step, world): Rolling<SagaOutcome> {
    const { actor, attempt, difficulty, aids } = step;
    const roller = world.actor(actor);
    if (difficulty === null) {
      const { outcome } = yield* rollCheck(step, world);
      const caveat = addLine("commonKnowledge", { difficulty: COMMON_KNOWLEDGE });
      return { ...outcome, next: lacksKnowledge(attempt, roller) ? [caveat] : [] };
    }
    const { outcome, margin } = yield* rollAgainst({ ...step, difficulty }, world);
    if (margin < 0) return outcome;
    if (aids !== null)
      return { ...outcome, next: [aiding(roller, world.actor(aids), attempt.check)] };
    if (attempt.use !== "softenFall") return outcome;
    return {
      ...outcome,
      next: [addLine("fallSoftened", { metres: METRES_SOFTENED * (1 + Math.floor(margin / 10)) })],
    };
  },
);

function aiding({ ref, name, system, stats }: SagaActor, ally: SagaActor, check: string): Step {
  const more = allOn(system, stats, "aidBonus").total;
  // Tied to the helper, the extra is not taken for a bonus to the ally's own aid.
  const extra = more === 0 ? {} : { other: ref, effects: [effect("aidBonus", more)] };
  const aid = timed("checkAided", { source: name, detail: check, ends: "nextCheck", ...extra });
  return affect(
    ally.ref,
    [aid],
    text("SAGA.Line.aidGiven", { name: ally.name, bonus: AID + more }),
  );
}
