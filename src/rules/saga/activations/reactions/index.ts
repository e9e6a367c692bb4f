import type { Patch } from "../../../core/ruleset.ts";
import { dealsDamage } from "../../attack/purposes.ts";
import { isOut } from "../../creature.ts";
import type { Step } from "../../steps/step.ts";
import { hasTimed } from "../../timed.ts";
import type { Saga, SagaOutcome, SagaWorld } from "../../types.ts";
import { gunsTended } from "../../vehicles/gunnery.ts";
import { lapses, lapsesOnPaying } from "../lapses.ts";
import { revengeFor, temptedBy } from "./dark-side.ts";
import { fervorAfter, zealAfter } from "./inspiration.ts";
import { hazeLifts, truceBreaks } from "./restraints.ts";
import { flightEnds } from "./weaken-resolve.ts";

/** A step's outcome, followed by whatever talents it sets off or ends. `world` is as the step found it. */
export function withReactions(step: Step, outcome: SagaOutcome, world: SagaWorld): SagaOutcome {
  const { patch, next = [] } = outcome;
  const first = [...endedBy(step, world), ...(patch ? afterChange(patch, world) : [])];
  const last = [...setOffBy(step, outcome, world), ...(patch ? temptedBy(patch, world) : [])];
  return first.length + last.length === 0
    ? outcome
    : { ...outcome, next: [...first, ...next, ...last] };
}

function endedBy(step: Step, world: SagaWorld): Step[] {
  if (step.type === "pay")
    return [...lapsesOnPaying(step, world), ...(step.attacks ? hazeLifts(step.actor, world) : [])];
  if (step.type === "harm") return step.blow.by ? truceBreaks(step.actor, world) : [];
  if (step.type !== "strike") return [];
  const { attacker, target } = step.strike;
  return [...hazeLifts(attacker, world), ...(target ? truceBreaks(target, world) : [])];
}

function setOffBy(step: Step, outcome: SagaOutcome, world: SagaWorld): Step[] {
  if (step.type === "land") {
    const { attacker, target, purpose } = step.hit.strike;
    return target !== null && dealsDamage(purpose) ? fervorAfter(attacker, world) : [];
  }
  if (step.type === "caught") {
    const { hit, blow } = step.caught;
    return hit && blow.by ? fervorAfter(blow.by, world) : [];
  }
  return step.type === "harm" ? zealAfter(step, outcome, world) : [];
}

function afterChange({ actor, system, moves, items }: Patch<Saga>, world: SagaWorld): Step[] {
  const before = world.fighter(actor);
  const after = { ...before.system, ...system };
  const falls = isOut(after) && !isOut(before.system);
  const rearms = !!items && hasTimed(after, "lightsaberDefense");
  return [
    ...(falls || moves || rearms ? lapses(world) : []),
    ...(falls ? revengeFor(before, world) : []),
    ...flightEnds(before, after),
    ...gunsTended(before, items),
  ];
}
