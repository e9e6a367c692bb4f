import type { Ref } from "../../core/intent.ts";
import type { Modifier } from "../../core/modifiers.ts";
import { labelled } from "../../core/panel.ts";
import { oneOf } from "../../core/schema.ts";
import { text, type Text } from "../../core/text.ts";
import { readAttempt } from "../checks/attempt.ts";
import { readCosts, readDifficulty } from "../checks/figures.ts";
import { attemptObjections, COMMON_KNOWLEDGE, lacksKnowledge } from "../checks/limits.ts";
import { readUse } from "../checks/presets.ts";
import { SKILL_USES } from "../checks/purposes.ts";
import { readHiding, readObstacles } from "../checks/senses.ts";
import { skillDeed } from "../checks/skill-deed.ts";
import { standingFoes } from "../sides.ts";
import { asSkill, type Skill, SKILLS } from "../skills.ts";
import { ABILITIES, type Ability } from "../terms.ts";
import { aidObjections } from "../vehicles/crew.ts";
import { alsoObjecting } from "./attack.ts";
import { deed, type Deed, type Doing, lacking, objectIf } from "./deed.ts";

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
    ...aidObjections(doing.actor, target, check),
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
    steps: [{ type: "check", actor: actor.ref, attempt, difficulty, aids }],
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
