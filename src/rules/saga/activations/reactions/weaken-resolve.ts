import type { Rolling } from "../../../core/dice.ts";
import { note } from "../../../core/lines.ts";
import { text } from "../../../core/text.ts";
import { say } from "../../actions/deed.ts";
import { againstLine } from "../../against.ts";
import { readAttempt, rollAttempt } from "../../checks/attempt.ts";
import type { Creature } from "../../creature.ts";
import { hasTrait } from "../../derive/traits.ts";
import { forcePointBarred } from "../../force-points.ts";
import { panelFor, sum } from "../../modifiers.ts";
import { isActive } from "../../sides.ts";
import { affect } from "../../steps/effects.ts";
import type { Step, StepOf } from "../../steps/step.ts";
import { hasTimed, timed } from "../../timed.ts";
import type { SagaFighter, SagaOutcome, SagaWorld } from "../../types.ts";
import { afterUse, type Limit, usesLeft } from "../../uses/limits.ts";
import { defenseToMeet, immunityTo } from "../../uses/resistance.ts";
import { timingOf } from "../../uses/results.ts";
import type { Usage } from "../../workings/usage.ts";

const ONCE_A_ROUND: Limit = { what: "weakenResolve", per: "round", uses: 1 };
const DREAD: Pick<Usage, "against" | "descriptors"> = {
  against: "will",
  descriptors: ["mindAffecting", "fear"],
};

/** The outcome of a blow, and the chance to rout its target if it has met the threshold. */
export function withResolveTested(
  outcome: SagaOutcome,
  { actor: target, blow: { by } }: Pick<StepOf<"harm">, "actor" | "blow">,
  massive: boolean,
  world: SagaWorld,
): SagaOutcome {
  if (!massive || !by || by === target || !world.has(by)) return outcome;
  if (!hasTrait(world.fighter(by).stats, "weakenResolve")) return outcome;
  return { ...outcome, next: [...(outcome.next ?? []), { type: "offerRout", actor: by, target }] };
}

function mayRout(user: SagaFighter, foe: SagaFighter): boolean {
  return (
    usesLeft(user.system, ONCE_A_ROUND) > 0 &&
    isActive(foe) &&
    foe.stats.level.total < user.stats.level.total &&
    !immunityTo(foe, DREAD)
  );
}

export function offerRout({ actor, target }: StepOf<"offerRout">, world: SagaWorld): SagaOutcome {
  const [user, foe] = [world.fighter(actor), world.fighter(target)];
  if (!mayRout(user, foe)) return {};
  return {
    offer: {
      kind: "weakenResolve",
      to: actor,
      prompt: text("SAGA.Offer.weakenResolve.prompt", { name: user.name, foe: foe.name }),
      options: [
        {
          id: "rout",
          label: text("SAGA.Offer.weakenResolve.rout"),
          steps: [{ type: "rout", actor, target }],
        },
        { id: "decline", label: text("SAGA.Offer.weakenResolve.decline"), steps: [] },
      ],
    },
  };
}

export function* rout({ actor, target }: StepOf<"rout">, world: SagaWorld): Rolling<SagaOutcome> {
  const [user, foe] = [world.fighter(actor), world.fighter(target)];
  // A blast can leave several offers open, of which only one may be taken.
  if (!mayRout(user, foe)) return { lines: [note(text("SAGA.Line.noChange"))] };
  const attempt = readAttempt(panelFor({}), user, { check: "persuasion" });
  const check = yield* rollAttempt(attempt, user, world, text("SAGA.Skill.persuasion"));
  const will = sum(defenseToMeet(user, foe, DREAD) ?? []);
  const outcome = {
    lines: [...check.lines, againstLine(target, text("SAGA.Stat.will"), will)],
    patch: { actor, system: afterUse(check.system, ONCE_A_ROUND, actor, world) },
  };
  const { name } = foe;
  if (check.total < will.total) return { ...outcome, next: [say("standsFirm", { name })] };

  const kind = hasTrait(user.stats, "improvedWeakenResolve") ? "routed" : "fleeing";
  const flight = timed(kind, {
    source: user.name,
    by: actor,
    ...timingOf("minute", actor, target, world),
  });
  const flees = [affect(target, [flight], text(`SAGA.Line.breaks.${kind}`, { name }), kind)];
  if (forcePointBarred(foe)) return { ...outcome, next: flees };
  const stands: Step[] = [{ type: "payForcePoint", actor: target }, say("standsFirm", { name })];
  return {
    ...outcome,
    offer: {
      kind: "standFirm",
      to: target,
      prompt: text("SAGA.Offer.standFirm.prompt", { name }),
      options: [
        { id: "spend", label: text("SAGA.Offer.standFirm.spend"), steps: stands },
        { id: "decline", label: text("SAGA.Offer.standFirm.decline"), steps: flees },
      ],
    },
  };
}

/** Being hurt ends a flight, but not a rout. */
export function flightEnds({ ref, name, system }: SagaFighter, after: Creature): Step[] {
  const hurt = after.hp.value < system.hp.value;
  return hurt && hasTimed(system, "fleeing")
    ? [affect(ref, [], text("SAGA.Line.stopsFleeing", { name }), "fleeing")]
    : [];
}
