import { ActionForm, labelled } from "../../core/action-form.ts";
import { parseFormula } from "../../core/dice.ts";
import { futile } from "../../core/plans.ts";
import { LARGEST_NUMBER, options } from "../../core/schema.ts";
import { deathSave, isDying, readDeathSave, stabilize } from "../steps/death.ts";
import { damageTo, dealFormula } from "../steps/harm.ts";
import { buffer } from "../steps/healing.ts";
import { takeRest } from "../steps/rest.ts";
import { testOf } from "../steps/tests.ts";
import { POOLS, type Terms } from "../terms.ts";
import { violationIf } from "../words.ts";
import {
  type ActionContext,
  type ActionPlan,
  defineAction,
  lacking,
  readCheck,
  tooFar,
} from "./define.ts";

function readAmount(form: ActionForm, initial: string): string {
  const formula = form.text("amount", initial);
  parseFormula(formula);
  return formula;
}

export function readDamageKind(
  form: ActionForm,
  { damageTypes }: Terms,
): { type: string; critical: boolean } {
  return {
    type: form.pick("damageType", labelled(damageTypes), "kinetic"),
    critical: form.switch("critical"),
  };
}

/** Damage from anything but an attack on the card. */
export const takeDamage = defineAction(
  { icon: "fa-burst", cost: "free", asks: true },
  ({ actor, world, form }) => {
    const formula = readAmount(form, "1d6");
    const half = form.switch("half");
    const { type, critical } = readDamageKind(form, world.settings.edition.terms);
    return { steps: [damageTo(actor.ref, formula, type, { half, critical })] };
  },
);

function healing({ actor, intent, form }: ActionContext): ActionPlan {
  const to = intent.targets.map(({ ref }) => ref);
  return {
    steps: [
      dealFormula({
        actor: actor.ref,
        formula: readAmount(form, "1d8"),
        damageType: null,
        to,
        blow: {},
      }),
    ],
  };
}

export const healSelf = defineAction({ icon: "fa-heart-pulse", cost: "free", asks: true }, healing);
export const healTarget = defineAction(
  { icon: "fa-hand-holding-medical", cost: "free", asks: true, targeted: true },
  healing,
);

export const gainTemporary = defineAction(
  { icon: "fa-shield-heart", cost: "free", asks: true },
  ({ actor, world, form }) => {
    const pools = labelled(options("FIFTH.Temporary", POOLS.values)).filter(({ value }) =>
      world.settings.edition.terms.pools.includes(value),
    );
    const pool = form.pick("pool", pools, "hp");
    return {
      steps: [
        buffer({
          actor: actor.ref,
          pool,
          amount: form.number("points", 5, [1, LARGEST_NUMBER]),
          chosen: false,
        }),
      ],
    };
  },
);

export const firstAid = defineAction(
  { icon: "fa-kit-medical", cost: "action", targeted: true },
  (context) => {
    const { target, world } = context;
    if (!target) return lacking("patient");
    const { skill, difficulty } = world.settings.edition.firstAid(target);
    const attempt = readCheck(context, skill);
    return {
      violations: [
        ...futile(violationIf(!isDying(target), "notDying", target)),
        ...tooFar(context, target),
      ],
      steps: [testOf(attempt, difficulty, { onSuccess: [stabilize({ actor: target.ref })] })],
    };
  },
);

/** For when there is no tracker to prompt it. */
export const rollDeathSave = defineAction(
  { icon: "fa-skull", cost: "free" },
  ({ actor, intent, world, form }) => {
    readDeathSave(form, actor, world);
    return {
      violations: futile(violationIf(!isDying(actor), "notDying", actor)),
      steps: [deathSave({ actor: actor.ref, choices: intent.choices })],
    };
  },
);

export const shortRest = defineAction(
  { icon: "fa-mug-hot", cost: "free", asks: true },
  ({ actor: { ref, system }, form }) => {
    const left = Math.max(0, system.level - system.hitDice.spent);
    const hitDice = form.number(
      "hitDice",
      Math.min(left, Number(system.hp.value < system.hp.max)),
      [0, left],
    );
    return {
      steps: [
        takeRest({ actor: ref, long: false, hitDice, hours: form.number("hours", 1, [1, 999]) }),
      ],
    };
  },
);

const LONG_REST_HOURS = 8;

export const longRest = defineAction({ icon: "fa-bed", cost: "free" }, ({ actor }) => ({
  steps: [takeRest({ actor: actor.ref, long: true, hitDice: 0, hours: LONG_REST_HOURS })],
}));
