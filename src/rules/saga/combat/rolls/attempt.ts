import type { ActionForm } from "../../../core/action-form.ts";
import type { Rolling } from "../../../core/dice.ts";
import { ofKind } from "../../../core/effects.ts";
import { type CardButton, type Line, note, rollLine } from "../../../core/lines.ts";
import { type Modifier, sumOf } from "../../../core/modifiers.ts";
import { text, verbatim } from "../../../core/text.ts";
import type { Creature } from "../../model/creature.ts";
import { targetsFor, TRAINED } from "../../model/derive/checks.ts";
import { isTrained } from "../../model/derive/traits.ts";
import type { EffectTarget } from "../../model/effects.ts";
import { modifier, MODIFIER_LIMITS } from "../../model/modifiers.ts";
import type { SkillUse } from "../../model/skill-uses.ts";
import { asSkill, type Skill } from "../../model/skills.ts";
import type { Ability } from "../../model/terms.ts";
import type { TimedEffect } from "../../model/timed.ts";
import type { SagaActor, SagaWorld } from "../../model/types.ts";
import { amend } from "../events.ts";
import { afterUse } from "../limits.ts";
import type { Attempt } from "./attempt-schema.ts";
import { dailyUse, hyperdrive } from "./daily.ts";
import { boost, boosted, forcePointButton, readForcePoint } from "./force-points.ts";
import { wearOn } from "./kits.ts";
import { rollOrReroll } from "./rerolls.ts";

/** What is to be rolled. */
export interface Asked {
  check: Skill | Ability;
  use?: SkillUse;
  /** Another skill whose modifier is rolled in its place. */
  by?: Skill;
  /** The most that may be taken in place of a roll, or 0 if it must be rolled. */
  mayTake?: 0 | 10 | 20;
}

/** Puts a check's choices to the user. `modifiers` come on top of the roller's own. */
export function readAttempt(
  form: ActionForm,
  roller: SagaActor,
  { check, use = "any", by, mayTake = 10 }: Asked,
  modifiers: Modifier[] = [],
): Attempt {
  const skill = by ?? asSkill(check);
  const own = { ...roller.stats.skills, ...roller.stats.abilityChecks }[by ?? check];
  const situation = modifier("situation", form.number("checkModifier", 0, MODIFIER_LIMITS));
  const takes = readTaking(form, mayTake);
  const training = skill ? readSpontaneous(form, roller, skill) : [];
  const { terms } = form.sum(
    { id: "check", label: text("SAGA.Roll.check"), dice: takes === null ? "1d20" : String(takes) },
    [...own.terms, ...training, ...(skill ? wearOn(roller, skill) : []), ...modifiers, situation],
  );
  return {
    check,
    use,
    terms,
    takes,
    forcePoint: readForcePoint(form, roller),
    reroll: String(form.given.reroll ?? ""),
    spontaneous: training.length > 0,
    hyperdriven: form.given.hyperdriven === true,
  };
}

function readTaking(form: ActionForm, most: number): number | null {
  const numbers = [10, 20].filter((takes) => takes <= most);
  if (numbers.length === 0) return null;
  const options = numbers.map((takes) => ({
    value: String(takes),
    label: text("SAGA.Taking.take", { takes }),
  }));
  const picked = form.pick(
    "take",
    [{ value: "roll", label: text("SAGA.Taking.roll") }, ...options],
    "roll",
  );
  return picked === "roll" ? null : Number(picked);
}

function readSpontaneous(form: ActionForm, roller: SagaActor, skill: Skill): Modifier[] {
  const use = !isTrained(roller.stats, skill) && dailyUse(roller, "spontaneousSkill");
  if (!use) return [];
  const label = verbatim(use.item.name);
  return form.switch("spontaneous", false, { label })
    ? [{ id: "spontaneous", label, value: TRAINED }]
    : [];
}

export interface Attempted {
  /** 0 if it was not rolled. */
  face: number;
  total: number;
  lines: Line[];
  buttons: CardButton[];
  /** The roller, without whatever the check has used up. */
  system: Creature;
}

/** Every check comes through here, so each has its rerolls and its Force Point. */
export function* rollAttempt(
  attempt: Attempt,
  roller: SagaActor,
  world: SagaWorld,
  label = text("SAGA.Roll.check"),
): Rolling<Attempted> {
  const { check, use, takes } = attempt;
  const after = ({ system }: { system: Creature }): SagaActor => ({ ...roller, system });
  const rolled =
    takes === null
      ? yield* rollOrReroll("check", roller, { roll: check, use, wanted: attempt.reroll }, world)
      : {
          die: { dice: [], total: takes },
          lines: [note(text(takes === 20 ? "SAGA.Line.takesLong" : "SAGA.Line.takes", { takes }))],
          buttons: [],
          system: roller.system,
        };
  const face = takes === null ? rolled.die.total : 0;
  const force = yield* boost(attempt.forcePoint, after(rolled), world);
  const surge = hyperdrive(attempt.hyperdriven ?? false, after(force), world);
  const bonus = boosted(boosted(sumOf(attempt.terms), force), surge);
  const spontaneous = attempt.spontaneous && dailyUse(roller, "spontaneousSkill");
  const paid = spontaneous
    ? afterUse(surge.system, spontaneous.limit, roller.ref, world)
    : surge.system;
  const checked = afterCheck({ ...roller, system: paid }, check, face, world);

  return {
    face,
    total: rolled.die.total + bonus.total,
    lines: [
      ...rolled.lines,
      ...force.lines,
      rollLine(roller.ref, label, rolled.die, bonus),
      ...checked.lines,
    ],
    buttons: [
      ...rolled.buttons,
      ...(attempt.forcePoint ? [] : forcePointButton(after(rolled))),
      ...surge.buttons,
    ],
    system: checked.system,
  };
}

/** A check uses up what was given for it alone. */
export function afterCheck(
  roller: SagaActor,
  check: string,
  face: number,
  world: SagaWorld,
): { system: Creature; lines: Line[] } {
  const isUsedUp = ({ ends, detail, spentBy, effects }: TimedEffect): boolean => {
    if (ends === "nextCheck") return detail === check;
    return (
      spentBy === "check" &&
      (ofKind(effects, "modifier").length === 0 ||
        effects.some((each) => each.kind === "modifier" && bearsOn(each.target, check)))
    );
  };
  const timed = roller.system.timed.filter((each) => !isUsedUp(each));
  const after = { system: { ...roller.system, timed }, lines: [] };
  return face === 20 ? amend("onNatural20", { roller, roll: check, world }, after) : after;
}

function bearsOn(target: EffectTarget, check: string): boolean {
  const skill = asSkill(check);
  return skill
    ? targetsFor(skill).includes(target)
    : check === "str" && target === "strengthChecks";
}
