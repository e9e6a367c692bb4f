import { clamp } from "es-toolkit";
import type { Panel } from "../../core/panel.ts";
import { LARGEST_NUMBER, oneOf } from "../../core/schema.ts";
import { Problem, text } from "../../core/text.ts";
import { heal } from "../combat/damage/healing.ts";
import { setVitals } from "../combat/damage/vitals.ts";
import { collect } from "../combat/events.ts";
import { breakHolds, letGo } from "../combat/holds.ts";
import { SWITCHES } from "../model/conditions.ts";
import { isOut, NOT_MARKED_DEFEATED } from "../model/creature.ts";
import { panelFor } from "../model/modifiers.ts";
import { POOLS } from "../model/terms.ts";
import { hasTimed } from "../model/timed.ts";
import { LAST_STEP } from "../model/track.ts";
import type { SagaAction, SagaFighter, SagaOutcome, SagaWorld } from "../model/types.ts";

/** An edit on a sheet or a token, which the rules see through so that the state stays whole. */
function byHand(
  edit: (fighter: SagaFighter, using: string, panel: Panel, world: SagaWorld) => SagaOutcome,
): SagaAction {
  return {
    plan({ actor, using, choices }, world) {
      const panel = panelFor(choices);
      const opening = edit(world.fighter(actor), using, panel, world);
      return { title: text("BB.SetByHand"), panel, opening };
    },
  };
}

export const changePool = byHand((fighter, using, panel, world) => {
  const { ref: actor, name, system } = fighter;
  const by = panel.number("by", 0, [-LARGEST_NUMBER, LARGEST_NUMBER]);
  if (oneOf(POOLS, using) === "shield") {
    const value = clamp(system.shield.value + by, 0, system.shield.max);
    return { patch: { actor, system: { shield: { ...system.shield, value } } } };
  }
  if (by <= 0) return setVitals(fighter, { hp: system.hp.value + by });
  if (system.dead) throw new Problem("SAGA.Problem.dead", { name });
  return heal.run({ actor, amount: by }, world);
});

export const setStep = byHand((fighter, _using, panel) =>
  moveTo(fighter, panel.number("step", 0, [0, LAST_STEP])),
);

function moveTo(fighter: SagaFighter, step: number): SagaOutcome {
  const { name, system } = fighter;
  if (step < LAST_STEP && system.dead) throw new Problem("SAGA.Problem.dead", { name });
  if (step < LAST_STEP && system.hp.value === 0) throw new Problem("SAGA.Problem.noHp", { name });
  return setVitals(fighter, { step });
}

export const setCondition = byHand((fighter, condition, panel) => {
  const { ref: actor, system } = fighter;
  const active = panel.switch("active", true);
  if (condition === "dead") return active === system.dead ? {} : markDefeated(fighter, active);
  if (condition === "unconscious" || condition === "disabled") {
    if (active) return moveTo(fighter, LAST_STEP);
    return isOut(system) ? moveTo(fighter, LAST_STEP - 1) : {};
  }
  const step = Number(/^step([1-4])$/.exec(condition)?.[1]);
  if (step) return active || system.step === step ? moveTo(fighter, active ? step : 0) : {};
  const patch = { actor, system: { [oneOf(SWITCHES, condition)]: active } };
  const losesHold = condition === "helpless" && active && hasTimed(system, "holding");
  return { patch, ...(losesHold && { next: [letGo({ actor })] }) };
});

/** Taking the mark off puts back what it took. Someone who really died is alive at 0 hit points. */
function markDefeated(fighter: SagaFighter, dead: boolean): SagaOutcome {
  const { hp, step, prone, beforeDefeat: before } = fighter.system;
  if (dead)
    return setVitals(fighter, { hp: 0 }, { dead, beforeDefeat: { hp: hp.value, step, prone } });
  const stands = { ...fighter, system: { ...fighter.system, prone: before.prone } };
  return setVitals(stands, before, { dead, beforeDefeat: NOT_MARKED_DEFEATED });
}

/** Ends the timed effect at this place in the list. A hold ends for both who are in it. */
export const removeEffect = byHand(({ ref: actor, system }, using, _panel, world) => {
  const ended = system.timed[Number(using)];
  if (!ended) return {};
  if (ended.kind === "holding") return { next: [letGo({ actor })] };
  if (ended.kind === "grabbed" || ended.kind === "grappled")
    return { next: breakHolds(actor, [ended.other], world) };
  return {
    patch: { actor, system: { timed: system.timed.filter((each) => each !== ended) } },
    next: collect("onEffectsEnd", { bearer: world.fighter(actor), ended: [ended], cause: "hand", world }),
  };
});
