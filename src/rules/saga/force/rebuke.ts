import * as v from "valibot";
import type { Rolling } from "../../core/dice.ts";
import { type Ref, refSchema, type Target } from "../../core/intent.ts";
import { note } from "../../core/lines.ts";
import type { Branch, Sequel } from "../../core/ruleset.ts";
import type { Step, StepOf } from "../../core/steps.ts";
import { text, verbatim } from "../../core/text.ts";
import { forcePointBarred, payForcePoint } from "../combat/rolls/force-points.ts";
import { defineStep } from "../combat/step-table.ts";
import { isCaught } from "../model/derive/defenses.ts";
import type { SagaOutcome, SagaWorld } from "../model/types.ts";
import { faceUp } from "./aim.ts";
import { AIMED_FIELDS, type Cast, castSchema } from "./cast.ts";
import { powerTakes } from "./impact.ts";
import { reactWith } from "./reaction.ts";
import { powerOf, readyPower } from "./suite.ts";

type Rebukable = Omit<StepOf<typeof rollRebuke>, "type">;

function takes(cast: Cast, from: Ref, aim: Target): Step {
  return powerTakes({
    cast: { ...cast, aims: [aim] },
    from,
    aim,
    index: 0,
    deflected: null,
  });
}

/** What a power does, unless the one whom it is aimed at rebukes it. */
export function rebukeOr(then: Step[], aimed: Rebukable, world: SagaWorld): Sequel {
  const { cast, aim } = aimed;
  const target = world.actor(aim.ref);
  const rebuke = readyPower(target, "rebuke");
  if (!rebuke || isCaught(target.system)) return { next: then };
  const power = powerOf(world.actor(cast.actor), cast.item).name;
  return {
    offer: {
      kind: "rebuke",
      to: target.ref,
      prompt: text("SAGA.Offer.rebuke.prompt", { name: target.name, power, total: cast.total }),
      options: [
        {
          id: "rebuke",
          label: verbatim(rebuke.name),
          steps: [rollRebuke({ ...aimed }), ...then],
        },
        { id: "decline", label: text("SAGA.Offer.rebuke.decline"), steps: then },
      ],
    },
  };
}

export const rollRebuke = defineStep(
  "rebuke",
  { ...AIMED_FIELDS, turned: v.boolean() },
  function* ({ cast, from, aim, turned }, world): Rolling<SagaOutcome> {
    const rebuker = world.actor(aim.ref);
    const power = readyPower(rebuker, "rebuke");
    if (!power) return {};
    const { total, outcome } = yield* reactWith(rebuker, power, world);
    if (total === null || total < cast.total) return outcome;
    const cancelled = {
      ...outcome,
      verdict: { text: text("SAGA.Verdict.rebuked"), tone: "failure" } as const,
      halts: true,
    };
    if (total < cast.total + power.system.margin) return cancelled;

    const user = world.actor(cast.actor);
    const args = {
      name: rebuker.name,
      power: powerOf(user, cast.item).name,
      other: world.actor(from).name,
    };
    return {
      ...cancelled,
      offer: {
        kind: "rebound",
        to: aim.ref,
        prompt: text(`SAGA.Offer.rebound.${turned ? "again" : "prompt"}`, args),
        options: [
          {
            id: "turn",
            label: text("SAGA.Offer.rebound.turn"),
            steps: [turnBack({ cast, from, actor: aim.ref, turned })],
          },
          { id: "decline", label: text("SAGA.Offer.rebound.decline"), steps: [] },
        ],
      },
    };
  },
);

/** The power goes back to where it came from. Turned a second time, it strikes them both. */
export const turnBack = defineStep(
  "turnBack",
  { cast: castSchema, from: refSchema, actor: refSchema, turned: v.boolean() },
  ({ cast, from, actor, turned }): SagaOutcome => {
    const recoil = (on: Ref, off: Ref): Branch => ({
      about: on,
      steps: [reboundPower({ cast, from: off, actor: on, turned })],
    });
    return {
      branches: turned ? [recoil(from, actor), recoil(actor, from)] : [recoil(from, actor)],
    };
  },
);

export const reboundPower = defineStep(
  "recoil",
  { cast: castSchema, from: refSchema, actor: refSchema, turned: v.boolean() },
  ({ cast, from, actor, turned }, world): SagaOutcome => {
    const aim = { ref: actor, choices: {} };
    const then = [takes(cast, from, aim)];
    if (!turned) return rebukeOr(then, { cast, from, aim, index: 0, turned: true }, world);
    const victim = world.actor(actor);
    if (forcePointBarred(victim)) return { next: then };
    const power = powerOf(world.actor(cast.actor), cast.item).name;
    return {
      offer: {
        kind: "escapeRebuke",
        to: actor,
        prompt: text("SAGA.Offer.escapeRebuke.prompt", { name: victim.name, power }),
        options: [
          {
            id: "escape",
            label: text("SAGA.Offer.escapeRebuke.escape"),
            steps: [payForcePoint({ actor })],
          },
          { id: "decline", label: text("SAGA.Offer.rebuke.decline"), steps: then },
        ],
      },
    };
  },
);

/** A power reaches one target, unless the target rebukes it. */
export const powerAimed = defineStep(
  "powerAimed",
  AIMED_FIELDS,
  ({ cast, from, aim, index }, world): SagaOutcome => {
    const takes: Step[] = [powerTakes({ cast, from, aim, index, deflected: null })];
    const user = world.actor(cast.actor);
    const { spared, target } = faceUp(user, powerOf(user, cast.item), aim, index, world);
    if (spared) return { lines: [note(text("SAGA.Force.spared", { name: target.name }))] };
    return target.side === user.side
      ? { next: takes }
      : rebukeOr(takes, { cast, from, aim, index, turned: false }, world);
  },
);
