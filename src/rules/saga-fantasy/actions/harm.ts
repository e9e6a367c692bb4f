import { type ActionForm, labelled } from "../../core/action-form.ts";
import { parseFormula } from "../../core/dice.ts";
import type { Ref } from "../../core/intent.ts";
import type { Step } from "../../core/steps.ts";
import { text } from "../../core/text.ts";
import { setCondition } from "../../saga/actions/by-hand.ts";
import { wakeCheck } from "../../saga/actions/recovery.ts";
import { rest } from "../../saga/actions/rest.ts";
import { dealFormula } from "../../saga/combat/damage/deal.ts";
import type { IncomingDamage } from "../../saga/combat/schemas.ts";
import { closeEncounter } from "../../saga/combat/turn/rest.ts";
import { formFor } from "../../saga/model/modifiers.ts";
import { ABILITIES } from "../../saga/model/terms.ts";
import { isAsleep } from "../creature.ts";
import { afflict, mend } from "../steps/abilities.ts";
import { regenerate, resumeRegeneration } from "../steps/regeneration.ts";
import { doze, rouse } from "../steps/sleep.ts";
import { HARMS, QUALITIES } from "../terms.ts";
import type { FantasyAction } from "../types.ts";
import { asked, refuseIf } from "../words.ts";
import {
  amended,
  barredBy,
  barring,
  type FantasyPlan,
  followedBy,
  inherited,
  untimed,
} from "./define.ts";

const REST_HOURS = 8;
const MOST_HOURS = 999;

function readDice(form: ActionForm, initial: string): string {
  const formula = form.text("amount", initial);
  parseFormula(formula);
  return formula;
}

export function readTypedBlow(
  form: ActionForm,
): Pick<IncomingDamage, "types" | "stun" | "lightsaber"> {
  // A card's buttons name the types as switches.
  const named = HARMS.values.find((type) => form.given[type] === true);
  const type = form.pick("damageType", labelled(HARMS), named ?? "untyped", asked("damageType"));
  const stun = form.switch("stun", false, asked("nonlethal"));
  const qualities = labelled(QUALITIES).filter(({ value, label }) =>
    form.switch(value, false, { label }),
  );
  return { types: [type, ...qualities.map(({ value }) => value)], stun, lightsaber: false };
}

/** Damage from anything but an attack on the card. */
export const takeTypedDamage = untimed({ icon: "fa-burst", asks: true }, ({ ref: actor }, form) => {
  const formula = readDice(form, "1d6");
  const half = form.switch("half");
  const blow = { ...readTypedBlow(form), half };
  return {
    tags: [text(`${HARMS.labels}.${blow.types[0]}`)],
    steps: [dealFormula({ actor, formula, to: [], blow })],
  };
});

export const takeAbilityDamage = untimed(
  { icon: "fa-skull-crossbones", asks: true },
  ({ ref }, form) => {
    const ability = form.pick("ability", labelled(ABILITIES), "str", asked("ability"));
    const affliction = {
      ability,
      dice: readDice(form, "1d4"),
      drain: form.switch("drain", false, asked("drain")),
    };
    return { steps: [afflict({ actor: ref, target: ref, affliction, belowHp: null })] };
  },
);

/** Hours of sleep outlast the encounter, and all that is timed in rounds. */
function sleeping(actor: Ref, hours: number): Step[] {
  return [closeEncounter({ actor }), resumeRegeneration({ actor }), doze({ actor, hours })];
}

/** Counts hours off a sleep from nonlethal damage. */
export const sleepOn = untimed({ icon: "fa-moon", asks: true }, ({ ref: actor, system }, form) => {
  if (!isAsleep(system)) return barredBy(text("FANTASY.Objection.notAsleep"));
  const hours = form.number("hours", 1, [1, MOST_HOURS], asked("hours"));
  return { steps: sleeping(actor, hours) };
});

/** Ends that sleep early. */
export const wakeUp = untimed({ icon: "fa-bell" }, ({ ref: actor, system }) =>
  isAsleep(system) ? { steps: [rouse({ actor })] } : barredBy(text("FANTASY.Objection.notAsleep")),
);

/** In a fight it comes by itself. This is one turn's worth, for when there is no tracker. */
export const regenerateNow = untimed({ icon: "fa-seedling" }, ({ ref: actor, system }) =>
  system.regeneration.value > 0
    ? { steps: [regenerate({ actor })] }
    : barredBy(text("FANTASY.Objection.noRegeneration")),
);

export const restAndRecover = amended(inherited(rest), (plan, { actor }, world) => {
  const { system } = world.actor(actor);
  // Saga's rest would heal a sleeper, and so wake it before its hours are up.
  const rested: FantasyPlan =
    isAsleep(system) && system.sleepHours > REST_HOURS
      ? { ...plan, opening: { next: sleeping(actor, REST_HOURS) } }
      : plan;
  return followedBy(rested, mend({ actor, drainToo: false }), resumeRegeneration({ actor }));
});

export const wakeCheckUnlessAsleep = amended(inherited(wakeCheck), (plan, { actor }, world) => {
  return barring(plan, refuseIf(isAsleep(world.actor(actor).system), "asleep"));
});

export const setFantasyCondition: FantasyAction = {
  plan(intent, world) {
    if (intent.using !== "paralyzed") return inherited(setCondition).plan(intent, world);
    const form = formFor(intent.choices);
    const patch = { actor: intent.actor, system: { paralyzed: form.switch("active", true) } };
    return { title: text("BB.SetByHand"), form, opening: { patch } };
  },
};
