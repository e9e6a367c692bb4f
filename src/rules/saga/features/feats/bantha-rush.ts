import { refSchema } from "../../../core/intent.ts";
import { othersOnMap } from "../../../core/on-map.ts";
import { spotOf } from "../../../core/place.ts";
import type { Step } from "../../../core/steps.ts";
import { text } from "../../../core/text.ts";
import { COMPASS, compassHeading, spotAlong } from "../../../grid/headings.ts";
import { walk } from "../../../grid/walk.ts";
import { defineFeature } from "../../combat/events.ts";
import { addLine } from "../../combat/lines.ts";
import { moveToken } from "../../combat/move-token.ts";
import { defineStep } from "../../combat/step-table.ts";
import { isOut } from "../../model/creature.ts";
import { hasTrait } from "../../model/derive/traits.ts";
import { sizesAbove } from "../../model/sizes.ts";
import { isHeld } from "../../model/timed.ts";
import type { SagaActor, SagaOutcome, SagaWorld } from "../../model/types.ts";

/** Bantha Rush: after a melee hit, the victim may be moved one square. */
defineFeature("banthaRush", {
  afterHit({ hit: { strike, damage }, world }) {
    const { attacker: actor, target, purpose } = strike;
    if (!damage.melee || target === null || purpose.kind === "item") return [];
    return hasTrait(world.actor(actor).stats, "banthaRush") ? [rush({ actor, target })] : [];
  },
});

const rush = defineStep(
  "rush",
  { actor: refSchema, target: refSchema },
  ({ actor, target }, world): SagaOutcome => {
    const [attacker, victim] = [world.actor(actor), world.actor(target)];
    const { name, system } = victim;
    if (
      system.dead ||
      system.nature === "object" ||
      isHeld(system) ||
      sizesAbove(system.size, attacker.system.size) > 1
    )
      return {};
    const told = addLine("rushed", { name });
    const options = pushesOf(victim, world)?.map(({ direction, step }) => ({
      id: direction,
      label: text(`SAGA.Direction.${direction}`),
      steps: [told, step],
    })) ?? [{ id: "push", label: text("SAGA.Offer.banthaRush.push"), steps: [told] }];
    if (options.length === 0) return {};
    return {
      offer: {
        kind: "banthaRush",
        to: actor,
        prompt: text("SAGA.Offer.banthaRush.prompt", { name: attacker.name, foe: name }),
        options: [
          ...options,
          { id: "decline", label: text("SAGA.Offer.banthaRush.decline"), steps: [] },
        ],
      },
    };
  },
);

/** Each way in which neither a wall nor a creature stops it. Null off the map. */
function pushesOf(victim: SagaActor, world: SagaWorld): { direction: string; step: Step }[] | null {
  const [{ ground, settings }, { ref, space }] = [world, victim];
  if (!ground || !space) return null;
  const others = othersOnMap(victim, world).map((other) => ({
    space: other.space,
    passable: isOut(other.system),
    canStopOn: isOut(other.system),
    foe: false,
  }));
  const going = {
    policy: settings,
    others,
    canSqueeze: false,
    ignoresTerrain: true,
    diagonalsSoFar: 0,
  };
  return COMPASS.flatMap((direction) => {
    const to = spotAlong(space, compassHeading(direction), 1);
    const step: Step = moveToken({ actor: ref, from: spotOf(space), to });
    return walk(ground, space, [to], going).obstacles.length === 0 ? { direction, step } : [];
  });
}
