import type { Rolling } from "../../core/dice.ts";
import type { Ref, Target } from "../../core/intent.ts";
import type { Branch, Sequel } from "../../core/ruleset.ts";
import { text, verbatim } from "../../core/text.ts";
import { isCaught } from "../derive/defenses.ts";
import { forcePointBarred } from "../force-points.ts";
import type { Step, StepOf } from "../steps/step.ts";
import type { SagaOutcome, SagaWorld } from "../types.ts";
import { reactWith } from "./reaction.ts";
import type { Cast } from "./step.ts";
import { powerOf, readyPower } from "./suite.ts";

type Rebukable = Omit<StepOf<"rebuke">, "type">;

function takes(cast: Cast, from: Ref, aim: Target): Step {
  return {
    type: "powerTakes",
    cast: { ...cast, aims: [aim] },
    from,
    aim,
    index: 0,
    deflected: null,
  };
}

/** What a power does, unless the one whom it is aimed at rebukes it. */
export function rebukeOr(then: Step[], aimed: Rebukable, world: SagaWorld): Sequel<Step> {
  const { cast, aim } = aimed;
  const target = world.fighter(aim.ref);
  const rebuke = readyPower(target, "rebuke");
  if (!rebuke || isCaught(target.system)) return { next: then };
  const power = powerOf(world.fighter(cast.actor), cast.item).name;
  return {
    offer: {
      kind: "rebuke",
      to: target.ref,
      prompt: text("SAGA.Offer.rebuke.prompt", { name: target.name, power, total: cast.total }),
      options: [
        {
          id: "rebuke",
          label: verbatim(rebuke.name),
          steps: [{ type: "rebuke", ...aimed }, ...then],
        },
        { id: "decline", label: text("SAGA.Offer.rebuke.decline"), steps: then },
      ],
    },
  };
}

export function* rebuke(
  { cast, from, aim, turned }: StepOf<"rebuke">,
  world: SagaWorld,
): Rolling<SagaOutcome> {
  const rebuker = world.fighter(aim.ref);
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

  const user = world.fighter(cast.actor);
  const args = {
    name: rebuker.name,
    power: powerOf(user, cast.item).name,
    other: world.fighter(from).name,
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
          steps: [{ type: "turnBack", cast, from, actor: aim.ref, turned }],
        },
        { id: "decline", label: text("SAGA.Offer.rebound.decline"), steps: [] },
      ],
    },
  };
}

/** The power goes back to where it came from. Turned a second time, it strikes them both. */
export function turnBack({ cast, from, actor, turned }: StepOf<"turnBack">): SagaOutcome {
  const recoil = (on: Ref, off: Ref): Branch<Step> => ({
    about: on,
    steps: [{ type: "recoil", cast, from: off, actor: on, turned }],
  });
  return { branches: turned ? [recoil(from, actor), recoil(actor, from)] : [recoil(from, actor)] };
}

export function recoil(
  { cast, from, actor, turned }: StepOf<"recoil">,
  world: SagaWorld,
): SagaOutcome {
  const aim = { ref: actor, choices: {} };
  const then = [takes(cast, from, aim)];
  if (!turned) return rebukeOr(then, { cast, from, aim, index: 0, turned: true }, world);
  const victim = world.fighter(actor);
  if (forcePointBarred(victim)) return { next: then };
  const power = powerOf(world.fighter(cast.actor), cast.item).name;
  return {
    offer: {
      kind: "escapeRebuke",
      to: actor,
      prompt: text("SAGA.Offer.escapeRebuke.prompt", { name: victim.name, power }),
      options: [
        {
          id: "escape",
          label: text("SAGA.Offer.escapeRebuke.escape"),
          steps: [{ type: "payForcePoint", actor }],
        },
        { id: "decline", label: text("SAGA.Offer.rebuke.decline"), steps: then },
      ],
    },
  };
}
