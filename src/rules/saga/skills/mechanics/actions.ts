import { parseFormula } from "../../../core/dice.ts";
import { futile } from "../../../core/plans.ts";
import type { Step } from "../../../core/steps.ts";
import { verbatim } from "../../../core/text.ts";
import {
  type ActionContext,
  type ActionPlan,
  lacking,
  withViolations,
} from "../../actions/define.ts";
import { rollDamage } from "../../combat/damage/roll.ts";
import { addLine } from "../../combat/lines.ts";
import type { Breakable } from "../../combat/objects.ts";
import type { Attempt } from "../../combat/rolls/attempt-schema.ts";
import { readAttempt } from "../../combat/rolls/attempt.ts";
import { requireCheck } from "../../combat/rolls/check.ts";
import { kitOf, needsKit, supplies, useUp } from "../../combat/rolls/kits.ts";
import type { DamageRoll } from "../../combat/schemas.ts";
import { violationIf } from "../../combat/violations.ts";
import { isLiving, isOut } from "../../model/creature.ts";
import { amountOf } from "../../model/derive/effects.ts";
import { modifier, sum } from "../../model/modifiers.ts";
import type { Cost } from "../../model/terms.ts";
import { LAST_STEP } from "../../model/track.ts";
import type { SagaActor } from "../../model/types.ts";
import { defineSkillAction } from "../define.ts";
import { handsOn, readDifficulty, readFigure, readSelfPenalty } from "../figures.ts";
import { attemptViolations } from "../limits.ts";
import { beRepaired, beRigged, breakables } from "./steps.ts";

const REPAIR_DC = 20;
const REPAIR_MINUTES = 60;
export const JURY_RIG_DC = 25;
const CHARGE_DC = 10;
const DISARM_MARGIN = 5;

/** A droid or an object, or one of the things that someone carries. */
interface Work {
  owner: SagaActor;
  item: Breakable | null;
}

function readWork(
  { actor, target, form }: ActionContext,
  needs: (item: Breakable) => boolean,
): Work | null {
  const owner = target ?? actor;
  const items = breakables(owner).filter(needs);
  const itself = isLiving(owner.system) ? [] : [{ value: "", label: verbatim(owner.name) }];
  const all = [...itself, ...items.map(({ id, name }) => ({ value: id, label: verbatim(name) }))];
  if (!all[0]) return null;
  const picked = form.pick("workOn", all, all[0].value);
  return { owner, item: items.find(({ id }) => id === picked) ?? null };
}

/** A Mechanics check, and what follows if it succeeds. */
function working(
  context: ActionContext,
  { owner, item }: Work,
  attempt: Attempt,
  job: { difficulty: number; time: Cost | number; done: Step },
): ActionPlan {
  const { actor, form, world } = context;
  const hurdle: Step = requireCheck({
    actor: actor.ref,
    attempt,
    difficulty: readDifficulty(form, job.difficulty),
  });
  return withViolations(
    { ...handsOn(context, [owner], job.time), steps: [hurdle, job.done] },
    ...attemptViolations(attempt, actor, world),
    ...futile(violationIf(!item && owner.system.dead, "pastRepairing", owner)),
  );
}

export const makeRepair = defineSkillAction(
  { icon: "fa-screwdriver-wrench", cost: null, targeted: true, asks: true },
  (context) => {
    const { actor, form } = context;
    const work = readWork(context, ({ system }) => system.hpLost > 0 || system.step > 0);
    if (!work) return lacking("repairable");
    const { owner, item } = work;
    const attempt = readAttempt(
      form,
      actor,
      { check: "mechanics" },
      item ? [] : readSelfPenalty(context, owner),
    );
    // A droid can then recover by itself, and nothing else can.
    const resetsTrack = form.switch(
      "resetsTrack",
      item !== null || owner.system.nature === "object",
      { folded: true },
    );
    const done: Step = beRepaired({
      actor: owner.ref,
      item: item?.id ?? null,
      mechanic: actor.ref,
      resetsTrack,
    });
    return withViolations(
      working(context, work, attempt, { difficulty: REPAIR_DC, time: REPAIR_MINUTES, done }),
      ...needsKit(actor, "tool-kit"),
    );
  },
);

export function readRigging({ actor, form }: ActionContext): Attempt {
  const tools = kitOf(actor, "tool-kit")
    ? [{ ...readFigure(form, "toolKit", 5), type: "equipment" }]
    : [];
  return readAttempt(form, actor, { check: "mechanics", use: "juryRig" }, tools);
}

export const juryRig = defineSkillAction(
  { icon: "fa-tape", cost: null, targeted: true, asks: true },
  (context) => {
    const work = readWork(context, ({ system }) => system.step === LAST_STEP);
    if (!work) return lacking("disabledDevice");
    const { owner, item } = work;
    const attempt = readRigging(context);
    const done: Step = beRigged({
      actor: owner.ref,
      item: item?.id ?? null,
      mechanic: context.actor.ref,
    });
    return withViolations(
      working(context, work, attempt, { difficulty: JURY_RIG_DC, time: "full", done }),
      ...futile(violationIf(!item && !isOut(owner.system), "notDisabled", owner)),
    );
  },
);

/** The damage is rolled at once. The card's buttons apply it whenever the charge goes off. */
export const placeCharge = defineSkillAction(
  { icon: "fa-bomb", cost: null, asks: true },
  (context) => {
    const { actor, form, world } = context;
    const charges = supplies(actor).filter(({ system }) => system.blast.damage);
    const [first] = charges;
    if (!first) return lacking("explosive");
    const picked = form.pick(
      "explosive",
      charges.map(({ id, name }) => ({ value: id, label: verbatim(name) })),
      first.id,
    );
    const { id, name, system } = charges.find((each) => each.id === picked) ?? first;
    const attempt = readAttempt(form, actor, { check: "mechanics" });
    const difficulty = readDifficulty(form, CHARGE_DC);
    const { ref } = actor;
    const steps: Step[] = [
      requireCheck({ actor: ref, attempt, difficulty }),
      useUp({ actor: ref, item: id }),
      addLine("chargePlaced", {
        name,
        radius: system.blast.radius,
        difficulty: difficulty + DISARM_MARGIN,
      }),
      rollDamage({
        actor: ref,
        target: null,
        critical: false,
        damage: blastDamage(system.blast.damage, actor),
      }),
    ];
    return withViolations(
      { ...handsOn(context, [], "full"), steps },
      ...attemptViolations(attempt, actor, world),
    );
  },
);

function blastDamage(formula: string, { stats }: SagaActor): DamageRoll {
  const { dice, flat } = parseFormula(formula);
  const more = amountOf(stats, "explosiveDice");
  return {
    dice: dice.map((each, index) => ({
      ...each,
      count: Math.max(1, each.count + (index === 0 ? more : 0)),
    })),
    terms: sum([modifier("formula", flat)]).terms,
    fixed: null,
    blow: { types: ["energy"], stun: false, lightsaber: false, half: false },
  };
}
