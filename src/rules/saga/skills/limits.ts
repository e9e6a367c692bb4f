import { encounterOf } from "../../core/encounter.ts";
import { type Text, text } from "../../core/text.ts";
import type { Attempt } from "../combat/rolls/attempt-schema.ts";
import { deviceFor } from "../combat/rolls/kits.ts";
import { standingFoes } from "../combat/sides.ts";
import { violation, violationIf } from "../combat/violations.ts";
import { hasAbility } from "../model/derive/basis.ts";
import { hasTrait, isTrained } from "../model/derive/traits.ts";
import { TRAINED_USES } from "../model/skill-uses.ts";
import { asSkill, KNOWLEDGE, type Skill, SKILL_TRAITS, SKILLS } from "../model/skills.ts";
import { LAST_STEP } from "../model/track.ts";
import type { SagaActor, SagaWorld } from "../model/types.ts";

/** The hardest question that someone can answer with a Knowledge that they have not studied. */
export const COMMON_KNOWLEDGE = 10;

/** In a fight that has begun, with a foe still standing. */
export function isUnderThreat(actor: SagaActor, world: SagaWorld): boolean {
  return encounterOf(world.encounter, actor.ref) !== null && standingFoes(actor, world).length > 0;
}

/** The skill of an attempt, if the roller has neither training in it nor anything to stand in for that. */
function untrainedSkill({ check, spontaneous }: Attempt, { stats }: SagaActor): Skill | undefined {
  const skill = asSkill(check);
  return skill && !spontaneous && !isTrained(stats, skill) && !stats.knacks[skill].has("untrained")
    ? skill
    : undefined;
}

export function lacksKnowledge(attempt: Attempt, roller: SagaActor): boolean {
  const skill = untrainedSkill(attempt, roller);
  return skill !== undefined && KNOWLEDGE.includes(skill);
}

/** Why the rules would not allow a check. */
export function attemptViolations(attempt: Attempt, roller: SagaActor, world: SagaWorld): Text[] {
  const { system, stats } = roller;
  const skill = asSkill(attempt.check);
  const steady = attempt.takes === 10 && skill && stats.knacks[skill].has("takeTen");
  const hurried = attempt.takes !== null && !steady && isUnderThreat(roller, world);
  const haste = violationIf(hurried, "underThreat", roller, { takes: attempt.takes ?? 0 });
  if (!skill)
    return [
      ...violationIf(
        attempt.check === "con" && !hasAbility(system, "con"),
        "noConstitution",
        roller,
      ),
      ...haste,
    ];

  const device = deviceFor(roller, skill);
  const raging =
    SKILL_TRAITS[skill].patient === true &&
    (hasTrait(stats, "raging") || hasTrait(stats, "impatient"));
  return [
    ...trainingViolations(attempt, roller),
    ...violationIf(raging, "noPatience", roller, { skill: text(`${SKILLS.labels}.${skill}`) }),
    ...(device ? violationIf(device.system.step === LAST_STEP, "deviceDisabled", device) : []),
    ...haste,
  ];
}

function trainingViolations(attempt: Attempt, roller: SagaActor): Text[] {
  const { stats } = roller;
  // A stat block that is trained in Use the Force need not list the feat as well.
  const sensitive = hasTrait(stats, "forceSensitive") || isTrained(stats, "useTheForce");
  if (attempt.check === "useTheForce" && !sensitive) return [violation("needsSensitivity", roller)];
  const skill = untrainedSkill(attempt, roller);
  if (!skill) return [];
  const { trainedOnly, basic } = SKILL_TRAITS[skill];
  const label = text(`${SKILLS.labels}.${skill}`);
  if (trainedOnly) return [text("SAGA.Objection.untrained", { skill: label })];
  if (TRAINED_USES.includes(attempt.use))
    return [text("SAGA.Objection.trainedUse", { skill: label })];
  return violationIf(!basic && hasTrait(stats, "basicProcessor"), "basicProcessor", roller, {
    skill: label,
  });
}
