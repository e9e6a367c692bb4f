import type { Rolling } from "../../../core/dice.ts";
import { refSchema } from "../../../core/intent.ts";
import { note } from "../../../core/lines.ts";
import type { Step } from "../../../core/steps.ts";
import { text } from "../../../core/text.ts";
import { againstLine } from "../../combat/against.ts";
import { timingOf } from "../../combat/durations.ts";
import { defineFeature } from "../../combat/events.ts";
import { afterUse, type Limit, usesLeft } from "../../combat/limits.ts";
import { addLine } from "../../combat/lines.ts";
import { defenseToMeet, immunityTo } from "../../combat/resistance.ts";
import { readAttempt, rollAttempt } from "../../combat/rolls/attempt.ts";
import { forcePointBarred, payForcePoint } from "../../combat/rolls/force-points.ts";
import { isActive } from "../../combat/sides.ts";
import { defineStep } from "../../combat/step-table.ts";
import { affect } from "../../combat/timed-effects.ts";
import type { Creature } from "../../model/creature.ts";
import { hasTrait } from "../../model/derive/traits.ts";
import { formFor, sum } from "../../model/modifiers.ts";
import { hasTimed, timed } from "../../model/timed.ts";
import type { SagaActor, SagaOutcome } from "../../model/types.ts";
import type { Usage } from "../../model/usage.ts";

const ONCE_A_ROUND: Limit = { what: "weakenResolve", per: "round", uses: 1 };
const DREAD: Pick<Usage, "against" | "descriptors"> = {
  against: "will",
  descriptors: ["mindAffecting", "fear"],
};

/** Weaken Resolve: damage that meets a foe's threshold gives the chance to rout it. */
defineFeature(
  "weakenResolve",
  {
    afterDamage({ target: { ref: target }, blow: { by }, excess, world }) {
      if (excess === null || !by || by === target || !world.has(by)) return [];
      return hasTrait(world.actor(by).stats, "weakenResolve")
        ? [offerRout({ actor: by, target })]
        : [];
    },
    onChange: ({ before, after }) => flightEnds(before, after),
  },
  -1,
);

function mayRout(user: SagaActor, foe: SagaActor): boolean {
  return (
    usesLeft(user.system, ONCE_A_ROUND) > 0 &&
    isActive(foe) &&
    foe.stats.level.total < user.stats.level.total &&
    !immunityTo(foe, DREAD)
  );
}

const offerRout = defineStep(
  "offerRout",
  { actor: refSchema, target: refSchema },
  ({ actor, target }, world): SagaOutcome => {
    const [user, foe] = [world.actor(actor), world.actor(target)];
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
            steps: [rout({ actor, target })],
          },
          { id: "decline", label: text("SAGA.Offer.weakenResolve.decline"), steps: [] },
        ],
      },
    };
  },
);

const rout = defineStep(
  "rout",
  { actor: refSchema, target: refSchema },
  function* ({ actor, target }, world): Rolling<SagaOutcome> {
    const [user, foe] = [world.actor(actor), world.actor(target)];
    // A blast can leave several offers open, of which only one may be taken.
    if (!mayRout(user, foe)) return { lines: [note(text("SAGA.Line.noChange"))] };
    const attempt = readAttempt(formFor({}), user, { check: "persuasion" });
    const check = yield* rollAttempt(attempt, user, world, text("SAGA.Skill.persuasion"));
    const will = sum(defenseToMeet(user, foe, DREAD) ?? []);
    const outcome = {
      lines: [...check.lines, againstLine(target, text("SAGA.Stat.will"), will)],
      patch: { actor, system: afterUse(check.system, ONCE_A_ROUND, actor, world) },
    };
    const { name } = foe;
    if (check.total < will.total) return { ...outcome, next: [addLine("standsFirm", { name })] };

    const kind = hasTrait(user.stats, "improvedWeakenResolve") ? "routed" : "fleeing";
    const flight = timed(kind, {
      source: user.name,
      by: actor,
      ...timingOf("minute", actor, target, world),
    });
    const flees = [affect(target, [flight], text(`SAGA.Line.breaks.${kind}`, { name }), kind)];
    if (forcePointBarred(foe)) return { ...outcome, next: flees };
    const stands: Step[] = [payForcePoint({ actor: target }), addLine("standsFirm", { name })];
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
  },
);

/** Being hurt ends a flight, but not a rout. */
function flightEnds({ ref, name, system }: SagaActor, after: Creature): Step[] {
  const hurt = after.hp.value < system.hp.value;
  return hurt && hasTimed(system, "fleeing")
    ? [affect(ref, [], text("SAGA.Line.stopsFleeing", { name }), "fleeing")]
    : [];
}
