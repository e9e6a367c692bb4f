import type { ActionButton } from "../../core/ruleset.ts";
import { text } from "../../core/text.ts";
import { hasTrait } from "../derive/traits.ts";
import type { Cost } from "../terms.ts";
import type { SagaAction, SagaFighter } from "../types.ts";
import { recallable, recallLightsaber } from "./lightsaber-throw.ts";
import { whirlwindAttack } from "./whirlwind.ts";

export const ATTACK_ACTIONS: Record<string, SagaAction> = { whirlwindAttack, recallLightsaber };

/** The actions that only some have. */
export function attackButtons(fighter: SagaFighter): ActionButton[] {
  const listed = (action: string, icon: string, cost: Cost): ActionButton => ({
    action,
    using: "",
    label: text(`SAGA.Action.${action}`),
    icon,
    place: { heading: `SAGA.Heading.${cost}` },
  });
  return [
    ...(hasTrait(fighter.stats, "whirlwindAttack")
      ? [listed("whirlwindAttack", "fa-tornado", "full")]
      : []),
    ...(recallable(fighter).length > 0
      ? [listed("recallLightsaber", "fa-rotate-left", "swift")]
      : []),
  ];
}
