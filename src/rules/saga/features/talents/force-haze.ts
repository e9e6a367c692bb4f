import type { Ref } from "../../../core/intent.ts";
import type { Step } from "../../../core/steps.ts";
import { text } from "../../../core/text.ts";
import { defineFeature } from "../../combat/events.ts";
import { affect } from "../../combat/timed-effects.ts";
import { timedOf } from "../../model/timed.ts";
import type { SagaActor, SagaWorld } from "../../model/types.ts";

/** An attack from inside a Force haze ends it for all who are in it. */
function hazeLifts(attacker: Ref, world: SagaWorld): Step[] {
  const [haze] = timedOf(world.actor(attacker).system, "hazed");
  if (!haze) return [];
  const others = world
    .roster()
    .filter(
      (ref) =>
        ref !== attacker &&
        timedOf(world.actor(ref).system, "hazed").some(({ by }) => by === haze.by),
    );
  return [
    affect(attacker, [], text("SAGA.Line.hazeLifts"), "hazed"),
    ...others.map((ref) => affect(ref, [], null, "hazed")),
  ];
}

function isHazedFrom(hider: SagaActor, seeker: SagaActor): boolean {
  return timedOf(hider.system, "hazed").some(({ hiddenFrom }) => hiddenFrom.includes(seeker.ref));
}

defineFeature("forceHaze", {
  isUnseen: ({ hider, seeker }, unseen) => unseen || isHazedFrom(hider, seeker),
  onAction: ({ actor, attacks, world }) => (attacks ? hazeLifts(actor, world) : []),
  onAttack: ({ strike, world }) => hazeLifts(strike.attacker, world),
});
