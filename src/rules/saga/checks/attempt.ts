import type { Rolling } from "../../core/dice.ts";
import { type CardButton, type Line, note, rollLine } from "../../core/lines.ts";
import { type Modifier, sumOf } from "../../core/modifiers.ts";
import type { Panel } from "../../core/panel.ts";
import { text } from "../../core/text.ts";
import { MODIFIER_LIMITS } from "../attack/handling.ts";
import type { Creature } from "../creature.ts";
import { boost, boosted, forcePointButton, readForcePoint } from "../force-points.ts";
import { modifier } from "../modifiers.ts";
import type { Skill } from "../skills.ts";
import type { Ability } from "../terms.ts";
import type { Timed } from "../timed.ts";
import type { SagaFighter, SagaWorld } from "../types.ts";
import type { Attempt } from "./attempt-schema.ts";
import type { SkillUse } from "./purposes.ts";
import { rollOrReroll } from "./rerolls.ts";

/** Puts a check's choices to the user. `modifiers` come on top of the roller's own. */
export function readAttempt(
  panel: Panel,
  roller: SagaFighter,
  { check, use = "any" }: { check: Skill | Ability; use?: SkillUse },
  modifiers: Modifier[] = [],
): Attempt {
  const own = { ...roller.stats.skills, ...roller.stats.abilityChecks }[check];
  const situation = modifier("situation", panel.number("checkModifier", 0, MODIFIER_LIMITS));
  const { terms } = panel.sum({ id: "check", label: text("SAGA.Roll.check"), dice: "1d20" }, [
    ...own.terms,
    ...modifiers,
    situation,
  ]);
  return {
    check,
    use,
    terms,
    forcePoint: readForcePoint(panel, roller),
    reroll: String(panel.given.reroll ?? ""),
    takes: null,
  };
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
  roller: SagaFighter,
  world: SagaWorld,
  label = text("SAGA.Roll.check"),
): Rolling<Attempted> {
  const { check, use, takes } = attempt;
  const rolled =
    takes === null
      ? yield* rollOrReroll("check", roller, { roll: check, use, wanted: attempt.reroll }, world)
      : {
          die: { dice: [], total: takes },
          lines: [note(text("SAGA.Line.takes", { takes }))],
          buttons: [],
          system: roller.system,
        };
  const force = yield* boost(attempt.forcePoint, { ...roller, system: rolled.system }, world);
  const bonus = boosted(sumOf(attempt.terms), force);
  const isUsedUp = ({ ends, detail, spentBy }: Timed): boolean =>
    spentBy === "check" || (ends === "nextCheck" && detail === check);

  return {
    face: takes === null ? rolled.die.total : 0,
    total: rolled.die.total + bonus.total,
    lines: [...rolled.lines, ...force.lines, rollLine(roller.ref, label, rolled.die, bonus)],
    buttons: [
      ...rolled.buttons,
      ...(attempt.forcePoint ? [] : forcePointButton({ ...roller, system: rolled.system })),
    ],
    system: { ...force.system, timed: force.system.timed.filter((each) => !isUsedUp(each)) },
  };
}
