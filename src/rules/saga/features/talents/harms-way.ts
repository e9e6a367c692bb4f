import type { Step } from "../../../core/steps.ts";
import { text } from "../../../core/text.ts";
import { attackRoll, attackRolls } from "../../combat/attack/attack-roll.ts";
import { defineFeature } from "../../combat/events.ts";
import { addLine } from "../../combat/lines.ts";
import { isInRange } from "../../combat/map/touch.ts";
import type { AttackRequest } from "../../combat/schemas.ts";
import { isHelpless } from "../../model/creature.ts";
import { timedOf } from "../../model/timed.ts";
import type { SagaOutcome, SagaWorld } from "../../model/types.ts";

/** Before an attack on a guarded ally is rolled, its guardian may take it instead. Null if nobody can. */
function harmsWayOffer(strike: AttackRequest, world: SagaWorld): SagaOutcome | null {
  const { attacker, target, purpose, choices } = strike;
  // An attack on something that the ally holds has no meaning against anyone else.
  if (target === null || choices.guardAsked === true || "item" in purpose) return null;
  if (purpose.kind === "coupDeGrace" || purpose.kind === "aid") return null;
  const ally = world.actor(target);
  const guardian = timedOf(ally.system, "guarded")
    .filter(({ by }) => by !== attacker && world.has(by))
    .map(({ by }) => world.actor(by))
    .find((each) => !isHelpless(each.system) && isInRange(each, ally, 1, world));
  if (!guardian) return null;

  const asked = { ...strike, choices: { ...choices, guardAsked: true } };
  const args = { name: guardian.name, ally: ally.name };
  const taken: Step[] = [
    addLine("takesAttack", args),
    attackRolls({ strikes: [{ ...asked, target: guardian.ref }] }),
  ];
  return {
    offer: {
      kind: "harmsWay",
      to: guardian.ref,
      prompt: text("SAGA.Offer.harmsWay.prompt", args),
      options: [
        { id: "interpose", label: text("SAGA.Offer.harmsWay.interpose"), steps: taken },
        {
          id: "decline",
          label: text("SAGA.Offer.harmsWay.decline"),
          steps: [attackRoll({ strike: asked })],
        },
      ],
    },
  };
}

defineFeature("harmsWay", {
  beforeAttack: ({ strike, world }, usual) => usual ?? harmsWayOffer(strike, world),
});
