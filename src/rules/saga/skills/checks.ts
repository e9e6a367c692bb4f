import * as v from "valibot";
import type { Rolling } from "../../core/dice.ts";
import { type Ref, refSchema } from "../../core/intent.ts";
import type { Modifier } from "../../core/modifiers.ts";
import { labelled } from "../../core/panel.ts";
import { oneOf } from "../../core/schema.ts";
import type { Step } from "../../core/steps.ts";
import { text, type Text } from "../../core/text.ts";
import { alsoObjecting, deed, type Deed, type Doing, lacking } from "../actions/deed.ts";
import { collect } from "../combat/events.ts";
import { say } from "../combat/lines.ts";
import { objectIf } from "../combat/objections.ts";
import { attemptSchema } from "../combat/rolls/attempt-schema.ts";
import { readAttempt } from "../combat/rolls/attempt.ts";
import { rollAgainst, rollCheck } from "../combat/rolls/check.ts";
import { standingFoes } from "../combat/sides.ts";
import { defineStep } from "../combat/step-table.ts";
import { affect } from "../combat/timed-effects.ts";
import { AID } from "../model/derive/checks.ts";
import { allOn } from "../model/derive/passing.ts";
import { SKILL_USES } from "../model/skill-uses.ts";
import { asSkill, type Skill, SKILLS } from "../model/skills.ts";
import { ABILITIES, type Ability } from "../model/terms.ts";
import { effect, timed } from "../model/timed.ts";
import type { SagaFighter, SagaOutcome } from "../model/types.ts";
import { readCosts, readDifficulty } from "./figures.ts";
import { attemptObjections, COMMON_KNOWLEDGE, lacksKnowledge } from "./limits.ts";
import { readUse } from "./presets.ts";
import { readHiding, readObstacles } from "./senses.ts";
import { skillDeed } from "./skill-deed.ts";

export const AID_DC = 10;

export const skillCheck = skillDeed({ cost: null }, (doing) =>
  checkDeed(doing, oneOf(SKILLS, doing.intent.using)),
);

export const abilityCheck = deed({ cost: null }, (doing) =>
  checkDeed(doing, oneOf(ABILITIES, doing.intent.using)),
);

export const aidCheck = deed({ cost: "standard", targeted: true, asks: true }, (doing) => {
  const { target, panel } = doing;
  const check = panel.pick<Skill | Ability>(
    "check",
    [...labelled(SKILLS), ...labelled(ABILITIES)],
    "perception",
  );
  if (!target) return lacking("ally");
  const made = checkDeed(doing, check, target.ref);
  return alsoObjecting(
    { ...made, title: text("SAGA.Action.aidCheck"), tags: made.title ? [made.title] : [] },
    ...collect("aidObjections", { helper: doing.actor, ally: target, check, world: doing.world }),
  );
});

function checkDeed(doing: Doing, check: Skill | Ability, aids: Ref | null = null): Deed {
  const { actor, panel, world } = doing;
  const { use, ...preset } = readUse(doing, check);
  const sight = readSight(doing, check);
  const attempt = readAttempt(panel, actor, { check, use, mayTake: aids ? 0 : 20 }, [
    ...(preset.modifiers ?? []),
    ...sight.modifiers,
  ]);
  const difficulty = aids
    ? AID_DC
    : preset.difficulty === undefined
      ? panel.optionalNumber("difficulty", [0, 99])
      : readDifficulty(panel, preset.difficulty);
  const title = text(`${asSkill(check) ? SKILLS.labels : ABILITIES.labels}.${check}`);
  const tooHard = (difficulty ?? 0) > COMMON_KNOWLEDGE && lacksKnowledge(attempt, actor);
  return {
    title,
    tags: use === "any" ? [] : [text(`${SKILL_USES.labels}.${use}`)],
    objections: [
      ...attemptObjections(attempt, actor, world),
      ...objectIf(tooHard, "uncommonKnowledge", actor, {
        skill: title,
        difficulty: COMMON_KNOWLEDGE,
      }),
      ...sight.objections,
    ],
    costs: aids ? ["standard"] : readCosts(panel, preset.cost ?? "none"),
    provokes: panel.switch("provokes") && [],
    steps: [rollSkillCheck({ actor: actor.ref, attempt, difficulty, aids })],
  };
}

/** Seeing and hiding depend on what is in between. */
function readSight(
  doing: Doing,
  check: Skill | Ability,
): { modifiers: Modifier[]; objections: Text[] } {
  const { actor, panel, world } = doing;
  if (check === "stealth") return readHiding(doing, standingFoes(actor, world));
  const modifiers =
    check === "perception" ? readObstacles(panel, actor, { squares: 0, concealment: "none" }) : [];
  return { modifiers, objections: [] };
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
    const roller = world.fighter(actor);
    if (difficulty === null) {
      const { outcome } = yield* rollCheck(step, world);
      const caveat = say("commonKnowledge", { difficulty: COMMON_KNOWLEDGE });
      return { ...outcome, next: lacksKnowledge(attempt, roller) ? [caveat] : [] };
    }
    const { outcome, margin } = yield* rollAgainst({ ...step, difficulty }, world);
    if (margin < 0) return outcome;
    if (aids !== null)
      return { ...outcome, next: [aiding(roller, world.fighter(aids), attempt.check)] };
    if (attempt.use !== "softenFall") return outcome;
    return {
      ...outcome,
      next: [say("fallSoftened", { metres: METRES_SOFTENED * (1 + Math.floor(margin / 10)) })],
    };
  },
);

function aiding({ ref, name, system, stats }: SagaFighter, ally: SagaFighter, check: string): Step {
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

