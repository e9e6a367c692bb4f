import { clamp } from "es-toolkit";
import type { ActionForm } from "../../core/action-form.ts";
import { LARGEST_NUMBER, oneOf } from "../../core/schema.ts";
import { text, UserError } from "../../core/text.ts";
import { heal } from "../combat/damage/healing.ts";
import { setVitals } from "../combat/damage/vitals.ts";
import { collect } from "../combat/events.ts";
import { breakHolds, letGo } from "../combat/holds.ts";
import { SWITCHES } from "../model/conditions.ts";
import { isOut, NOT_MARKED_DEFEATED } from "../model/creature.ts";
import { formFor } from "../model/modifiers.ts";
import { POOLS } from "../model/terms.ts";
import { hasTimed } from "../model/timed.ts";
import { LAST_STEP } from "../model/track.ts";
import type { SagaAction, SagaActor, SagaOutcome, SagaWorld } from "../model/types.ts";

/** An edit on a sheet or a token, which the rules see through so that the state stays whole. */
function byHand(
  edit: (actorState: SagaActor, using: string, form: ActionForm, world: SagaWorld) => SagaOutcome,
): SagaAction {
  return {
    plan({ actor, using, choices }, world) {
      const form = formFor(choices);
      const opening = edit(world.actor(actor), using, form, world);
      return { title: text("BB.SetByHand"), form, opening };
    },
  };
}

export const changePool = byHand((actorState, using, form, world) => {
  const { ref: actor, name, system } = actorState;
  const by = form.number("by", 0, [-LARGEST_NUMBER, LARGEST_NUMBER]);
  if (oneOf(POOLS, using) === "shield") {
    const value = clamp(system.shield.value + by, 0, system.shield.max);
    return { patch: { actor, system: { shield: { ...system.shield, value } } } };
  }
  if (by <= 0) return setVitals(actorState, { hp: system.hp.value + by });
  if (system.dead) throw new UserError("SAGA.Problem.dead", { name });
  return heal.run({ actor, amount: by }, world);
});

export const setStep = byHand((actor, _using, form) =>
  moveTo(actor, form.number("step", 0, [0, LAST_STEP])),
);

function moveTo(actor: SagaActor, step: number): SagaOutcome {
  const { name, system } = actor;
  if (step < LAST_STEP && system.dead) throw new UserError("SAGA.Problem.dead", { name });
  if (step < LAST_STEP && system.hp.value === 0) throw new UserError("SAGA.Problem.noHp", { name });
  return setVitals(actor, { step });
}

export const setCondition = byHand((actorState, condition, form) => {
  const { ref: actor, system } = actorState;
  const active = form.switch("active", true);
  if (condition === "dead") return active === system.dead ? {} : markDefeated(actorState, active);
  if (condition === "unconscious" || condition === "disabled") {
    if (active) return moveTo(actorState, LAST_STEP);
    return isOut(system) ? moveTo(actorState, LAST_STEP - 1) : {};
  }
  const step = Number(/^step([1-4])$/.exec(condition)?.[1]);
  if (step) return active || system.step === step ? moveTo(actorState, active ? step : 0) : {};
  const patch = { actor, system: { [oneOf(SWITCHES, condition)]: active } };
  const losesHold = condition === "helpless" && active && hasTimed(system, "holding");
  return { patch, ...(losesHold && { next: [letGo({ actor })] }) };
});

/** Taking the mark off puts back what it took. Someone who really died is alive at 0 hit points. */
function markDefeated(actor: SagaActor, dead: boolean): SagaOutcome {
  const { hp, step, prone, beforeDefeat: before } = actor.system;
  if (dead)
    return setVitals(actor, { hp: 0 }, { dead, beforeDefeat: { hp: hp.value, step, prone } });
  const stands = { ...actor, system: { ...actor.system, prone: before.prone } };
  return setVitals(stands, before, { dead, beforeDefeat: NOT_MARKED_DEFEATED });
}

/** Ends the timed effect at this place in the list. A hold ends for both who are in it. */
export const removeEffect = byHand(({ ref: actor, system }, using, _form, world) => {
  const ended = system.timed[Number(using)];
  if (!ended) return {};
  if (ended.kind === "holding") return { next: [letGo({ actor })] };
  if (ended.kind === "grabbed" || ended.kind === "grappled")
    return { next: breakHolds(actor, [ended.other], world) };
  return {
    patch: { actor, system: { timed: system.timed.filter((each) => each !== ended) } },
    next: collect("onEffectsEnd", {
      bearer: world.actor(actor),
      ended: [ended],
      cause: "hand",
      world,
    }),
  };
});
