import type { Intent } from "../../core/intent.ts";
import type { Modifier } from "../../core/modifiers.ts";
import type { Plan } from "../../core/ruleset.ts";
import { oneOf } from "../../core/schema.ts";
import { text, type Text } from "../../core/text.ts";
import { MODIFIER_LIMITS } from "../attack/handling.ts";
import { hasAbility } from "../derive/basis.ts";
import { itemsOfType, type ItemOf } from "../items.ts";
import { modifier, panelFor } from "../modifiers.ts";
import { SKILL_TRAITS, SKILLS } from "../skills.ts";
import { ABILITIES } from "../terms.ts";
import { LAST_STEP, trackPenalty } from "../track.ts";
import type { Saga, SagaAction, SagaFighter } from "../types.ts";
import { cannotAct } from "./able.ts";

export const skillCheck: SagaAction = {
  plan(intent, world) {
    const roller = world.fighter(intent.actor);
    const skill = oneOf(SKILLS, intent.using);
    const title = text(`SAGA.Skill.${skill}`);
    const devices = itemsOfType(roller.items, "equipment").filter(
      ({ system }) => system.equipped && system.usedFor.includes(skill),
    );
    // Of several devices, the one in best repair is used.
    const [device] = devices.toSorted((a, b) => a.system.step - b.system.step);

    const objections: Text[] = [];
    if (SKILL_TRAITS[skill].trainedOnly && !roller.system.skills[skill].trained) {
      objections.push(text("SAGA.Objection.untrained", { skill: title }));
    }
    if (device?.system.step === LAST_STEP) {
      objections.push(text("SAGA.Objection.deviceDisabled", { name: device.name }));
    }
    const modifiers = [...roller.stats.skills[skill].terms, ...(device ? [wear(device)] : [])];
    return planCheck(intent, roller, title, modifiers, objections);
  },
};

export const abilityCheck: SagaAction = {
  plan(intent, world) {
    const roller = world.fighter(intent.actor);
    const ability = oneOf(ABILITIES, intent.using);
    const lacking = text("SAGA.Objection.noConstitution", { name: roller.name });
    const objections = hasAbility(roller.system, ability) ? [] : [lacking];
    const { terms } = roller.stats.abilityChecks[ability];
    return planCheck(intent, roller, text(`SAGA.Ability.${ability}`), terms, objections);
  },
};

function wear({ name, system }: ItemOf<"equipment">): Modifier {
  const label = text("SAGA.Modifier.device", { name });
  return { id: "device", label, value: trackPenalty(system.step) };
}

function planCheck(
  { actor, choices }: Intent,
  roller: SagaFighter,
  title: Text,
  modifiers: Modifier[],
  objections: Text[],
): Plan<Saga> {
  const panel = panelFor(choices);
  const situation = modifier("situation", panel.number("checkModifier", 0, MODIFIER_LIMITS));
  const difficulty = panel.optionalNumber("difficulty", [0, 99]);
  const label = text("SAGA.Roll.check");
  const { terms } = panel.sum({ id: "check", label, dice: "1d20" }, [...modifiers, situation]);
  return {
    title,
    panel,
    objections: [...cannotAct(roller), ...objections],
    opening: { next: [{ type: "check", actor, label, terms, difficulty }] },
  };
}
