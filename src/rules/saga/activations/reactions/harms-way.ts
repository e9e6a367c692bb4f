import { text } from "../../../core/text.ts";
import { say } from "../../actions/deed.ts";
import { isHelpless } from "../../creature.ts";
import type { Strike } from "../../steps/parts.ts";
import type { Step } from "../../steps/step.ts";
import { timedOf } from "../../timed.ts";
import type { SagaOutcome, SagaWorld } from "../../types.ts";
import { isInRange } from "../../uses/audience.ts";

/** Before an attack on a guarded ally is rolled, its guardian may take it instead. Null if nobody can. */
export function harmsWayOffer(strike: Strike, world: SagaWorld): SagaOutcome | null {
  const { attacker, target, purpose, choices } = strike;
  // An attack on something that the ally holds has no meaning against anyone else.
  if (target === null || choices.guardAsked === true || "item" in purpose) return null;
  if (purpose.kind === "coupDeGrace" || purpose.kind === "aid") return null;
  const ally = world.fighter(target);
  const guardian = timedOf(ally.system, "guarded")
    .filter(({ by }) => by !== attacker && world.has(by))
    .map(({ by }) => world.fighter(by))
    .find((each) => !isHelpless(each.system) && isInRange(each, ally, 1, world));
  if (!guardian) return null;

  const asked = { ...strike, choices: { ...choices, guardAsked: true } };
  const args = { name: guardian.name, ally: ally.name };
  const taken: Step[] = [
    say("takesAttack", args),
    { type: "strikes", strikes: [{ ...asked, target: guardian.ref }] },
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
          steps: [{ type: "strike", strike: asked }],
        },
      ],
    },
  };
}
