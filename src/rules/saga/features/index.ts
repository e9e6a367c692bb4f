import type { ActionButton } from "../../core/ruleset.ts";
import { text } from "../../core/text.ts";
import { hasTrait } from "../model/derive/traits.ts";
import type { Cost } from "../model/terms.ts";
import type { SagaAction, SagaActor } from "../model/types.ts";
import { whirlwindAttack } from "./feats/whirlwind-attack.ts";
import { recallable, recallLightsaber } from "./talents/lightsaber-throw.ts";
import "./feats/acrobatic-strike.ts";
import "./feats/bantha-rush.ts";
import "./feats/cleave.ts";
import "./talents/acrobatic-recovery.ts";
import "./talents/block-deflect.ts";
import "./talents/block-for-ally.ts";
import "./talents/command-cover.ts";
import "./talents/cover-fire.ts";
import "./talents/dark-side.ts";
import "./talents/delay-damage.ts";
import "./talents/force-haze.ts";
import "./talents/fortunes-favor.ts";
import "./talents/harms-way.ts";
import "./talents/inspiration.ts";
import "./talents/natural-20.ts";
import "./talents/restraints.ts";
import "./talents/skirmisher.ts";
import "./talents/weaken-resolve.ts";
import "./weapons.ts";

export const ATTACK_ACTIONS: Record<string, SagaAction> = { whirlwindAttack, recallLightsaber };

/** The actions that only some have. */
export function attackButtons(actor: SagaActor): ActionButton[] {
  const listed = (action: string, icon: string, cost: Cost): ActionButton => ({
    action,
    using: "",
    label: text(`SAGA.Action.${action}`),
    icon,
    place: { heading: `SAGA.Heading.${cost}` },
  });
  return [
    ...(hasTrait(actor.stats, "whirlwindAttack")
      ? [listed("whirlwindAttack", "fa-tornado", "full")]
      : []),
    ...(recallable(actor).length > 0
      ? [listed("recallLightsaber", "fa-rotate-left", "swift")]
      : []),
  ];
}
