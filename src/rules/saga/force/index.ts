import { encounterOf } from "../../core/encounter.ts";
import type { ActionButton } from "../../core/ruleset.ts";
import { text } from "../../core/text.ts";
import { hasTrait } from "../model/derive/traits.ts";
import { keyOf } from "../model/items.ts";
import type { SagaAction, SagaActor, SagaWorld } from "../model/types.ts";
import { atone, darkDeed, destinyForcePoints, destinyTurn, regainForPoint, restMinute } from "./point-actions.ts";
import { SKILL_USE_ACTIONS } from "./skill-uses.ts";
import { spentPowers, suiteOf } from "./suite.ts";
import { sustainedBy } from "./sustain.ts";
import { sustainPower, usePower } from "./use-power.ts";
import "./destined-attacks.ts";
import "./handlers/life.ts";
import "./handlers/mind.ts";
import "./handlers/telekinesis.ts";
import "./listeners.ts";
import "./negate.ts";
import "./talents.ts";

export const FORCE_ACTIONS: Record<string, SagaAction> = {
  usePower,
  sustainPower,
  regainPower: regainForPoint,
  restMinute,
  atone,
  darkDeed,
  destinyForcePoints,
  destinyTurn,
  ...SKILL_USE_ACTIONS,
};

const SKILL_ICONS = {
  moveLightObject: "fa-feather",
  hurlLightObject: "fa-baseball",
  forceTrance: "fa-spa",
  searchFeelings: "fa-compass",
  senseForce: "fa-tower-broadcast",
  senseSurroundings: "fa-ear-listen",
  telepathy: "fa-brain",
};

export function forceButtons(actor: SagaActor, world: SagaWorld): ActionButton[] {
  const { ref, system, stats } = actor;
  const place = { heading: "SAGA.Heading.force" };
  const plain = (shown: boolean, action: string, icon: string): ActionButton[] =>
    shown ? [{ action, using: "", label: text(`SAGA.Action.${action}`), icon, place }] : [];

  const powers = suiteOf(actor).flatMap(({ power, left, uses }): ActionButton[] => {
    const button = { using: power.id, icon: "fa-hand-sparkles", img: power.img, place };
    const sustained = sustainedBy(system).some(({ detail }) => detail === keyOf(power));
    return [
      {
        ...button,
        action: "usePower",
        label: text("SAGA.Force.usesLeft", { power: power.name, left, uses }),
      },
      ...(sustained
        ? [
            {
              ...button,
              action: "sustainPower",
              label: text("SAGA.Force.sustain", { power: power.name }),
            },
          ]
        : []),
    ];
  });
  const spent = spentPowers(actor).length > 0;
  const sensitive = hasTrait(stats, "forceSensitive");
  return [
    ...powers,
    ...plain(spent && system.forcePoints > 0, "regainPower", "fa-rotate-left"),
    ...plain(spent, "restMinute", "fa-hourglass-end"),
    ...Object.entries(SKILL_ICONS).flatMap(([action, icon]) => plain(sensitive, action, icon)),
    ...plain(sensitive, "darkDeed", "fa-moon"),
    ...plain(system.darkSide > 0 && system.forcePoints > 0, "atone", "fa-sun"),
    ...plain(system.destinyPoints > 0, "destinyForcePoints", "fa-star"),
    ...plain(
      system.destinyPoints > 0 && encounterOf(world.encounter, ref) !== null,
      "destinyTurn",
      "fa-forward-step",
    ),
  ];
}
