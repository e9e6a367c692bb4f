import { parseFormula } from "../../core/dice.ts";
import { labelled, Panel } from "../../core/panel.ts";
import { futile } from "../../core/plans.ts";
import { LARGEST_NUMBER, options } from "../../core/schema.ts";
import { isDying, readDeathSave, stabilize, deathSave } from "../steps/death.ts";
import { damageTo, dealFormula } from "../steps/harm.ts";
import { buffer } from "../steps/healing.ts";
import { takeRest } from "../steps/rest.ts";
import { testOf } from "../steps/tests.ts";
import { POOLS, type Terms } from "../terms.ts";
import { objectIf } from "../words.ts";
import { deed, lacking, readCheck, tooFar, type Deed, type Doing } from "./deed.ts";

function readAmount(panel: Panel, initial: string): string {
  const formula = panel.text("amount", initial);
  parseFormula(formula);
  return formula;
}

export function readDamageKind(
  panel: Panel,
  { damageTypes }: Terms,
): { type: string; critical: boolean } {
  return {
    type: panel.pick("damageType", labelled(damageTypes), "kinetic"),
    critical: panel.switch("critical"),
  };
}

/** Damage from anything but an attack on the card. */
export const takeDamage = deed({ cost: "free", asks: true }, ({ actor, world, panel }) => {
  const formula = readAmount(panel, "1d6");
  const half = panel.switch("half");
  const { type, critical } = readDamageKind(panel, world.settings.edition.terms);
  return { steps: [damageTo(actor.ref, formula, type, { half, critical })] };
});

function healing({ actor, intent, panel }: Doing): Deed {
  const to = intent.targets.map(({ ref }) => ref);
  return {
    steps: [
      dealFormula({
        actor: actor.ref,
        formula: readAmount(panel, "1d8"),
        damageType: null,
        to,
        blow: {},
      }),
    ],
  };
}

export const healSelf = deed({ cost: "free", asks: true }, healing);
export const healTarget = deed({ cost: "free", asks: true, targeted: true }, healing);

export const gainTemporary = deed({ cost: "free", asks: true }, ({ actor, world, panel }) => {
  const pools = labelled(options("FIFTH.Temporary", POOLS.values)).filter(({ value }) =>
    world.settings.edition.terms.pools.includes(value),
  );
  const pool = panel.pick("pool", pools, "hp");
  return {
    steps: [
      buffer({
        actor: actor.ref,
        pool,
        amount: panel.number("points", 5, [1, LARGEST_NUMBER]),
        chosen: false,
      }),
    ],
  };
});

export const firstAid = deed({ cost: "action", targeted: true }, (doing) => {
  const { target, world } = doing;
  if (!target) return lacking("patient");
  const { skill, difficulty } = world.settings.edition.firstAid(target);
  const attempt = readCheck(doing, skill);
  return {
    objections: [
      ...futile(objectIf(!isDying(target), "notDying", target)),
      ...tooFar(doing, target),
    ],
    steps: [testOf(attempt, difficulty, { onSuccess: [stabilize({ actor: target.ref })] })],
  };
});

/** For when there is no tracker to prompt it. */
export const rollDeathSave = deed({ cost: "free" }, ({ actor, intent, world, panel }) => {
  readDeathSave(panel, actor, world);
  return {
    objections: futile(objectIf(!isDying(actor), "notDying", actor)),
    steps: [deathSave({ actor: actor.ref, choices: intent.choices })],
  };
});

export const shortRest = deed({ cost: "free", asks: true }, ({ actor: { ref, system }, panel }) => {
  const left = Math.max(0, system.level - system.hitDice.spent);
  const hitDice = panel.number("hitDice", Math.min(left, Number(system.hp.value < system.hp.max)), [
    0,
    left,
  ]);
  return {
    steps: [
      takeRest({ actor: ref, long: false, hitDice, hours: panel.number("hours", 1, [1, 999]) }),
    ],
  };
});

const LONG_REST_HOURS = 8;

export const longRest = deed({ cost: "free" }, ({ actor }) => ({
  steps: [takeRest({ actor: actor.ref, long: true, hitDice: 0, hours: LONG_REST_HOURS })],
}));
