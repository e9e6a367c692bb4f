import { combatantOf } from "../core/encounter.ts";
import type { ActionButton } from "../core/ruleset.ts";
import { button } from "./actions/button.ts";
import { talentButtons } from "./activations/index.ts";
import { inHand } from "./combat/weapons.ts";
import { attackButtons } from "./features/index.ts";
import { forceButtons } from "./force/index.ts";
import { hazardButtons } from "./hazards/index.ts";
import { isLiving } from "./model/creature.ts";
import { hasTimed } from "./model/timed.ts";
import type { SagaActor, SagaWorld } from "./model/types.ts";
import { checkButtons } from "./skills/index.ts";
import { crewButtons } from "./vehicles/buttons.ts";

/** The action list: under each heading, its actions and their icons. */
const LIST: Record<string, Record<string, string>> = {
  standard: {
    charge: "fa-person-running",
    fightDefensively: "fa-shield-halved",
    totalDefense: "fa-shield",
    aidAttack: "fa-handshake-angle",
    aidCheck: "fa-handshake",
    suppress: "fa-arrows-down-to-line",
    disarm: "fa-hand-back-fist",
    grab: "fa-hand",
    grapple: "fa-people-pulling",
    breakGrab: "fa-link-slash",
    attackItem: "fa-hammer",
    breakObject: "fa-door-closed",
    ready: "fa-stopwatch",
  },
  move: {
    move: "fa-shoe-prints",
    withdraw: "fa-person-walking-arrow-loop-left",
    tumble: "fa-rotate",
    standUp: "fa-person-arrow-up-from-line",
    draw: "fa-hand-holding",
    holster: "fa-box-archive",
    reload: "fa-battery-full",
    manipulate: "fa-door-open",
  },
  swift: {
    aim: "fa-crosshairs",
    recover: "fa-arrow-trend-up",
    secondWind: "fa-wind",
    switchMode: "fa-toggle-on",
    switchRate: "fa-ellipsis",
    rechargeShields: "fa-bolt",
    drop: "fa-down-long",
    fallProne: "fa-person-falling",
    activate: "fa-power-off",
  },
  full: { fullAttack: "fa-angles-right", coupDeGrace: "fa-skull", run: "fa-forward-fast" },
  free: {
    opportunityAttack: "fa-bolt-lightning",
    delay: "fa-hourglass-half",
    letGo: "fa-hands",
    freeAction: "fa-comment",
  },
  outside: {
    takeDamage: "fa-burst",
    heal: "fa-heart-pulse",
    healTarget: "fa-hand-holding-medical",
    addEffect: "fa-wand-magic-sparkles",
    wakeCheck: "fa-eye",
    rest: "fa-bed",
    endEncounter: "fa-flag-checkered",
  },
};

const OBJECT_LIST = {
  object: {
    takeDamage: "fa-burst",
    heal: "fa-wrench",
    overload: "fa-weight-hanging",
    setSubstance: "fa-cubes",
  },
};

export function buttons(actor: SagaActor, world: SagaWorld): ActionButton[] {
  const { ref, system } = actor;
  const inanimate = system.nature === "object";
  const attacks = (inanimate && !system.vehicle ? [] : inHand(actor)).map(
    ({ weapon, label }): ActionButton => ({
      action: "attack",
      using: weapon.id,
      label,
      icon: "fa-hand-fist",
      img: weapon.img,
      place: "hud",
    }),
  );
  const crewing = crewButtons(actor, world);
  if (system.vehicle) return [...attacks, ...hazardButtons(actor, world), ...crewing];

  const listed = Object.entries(inanimate ? OBJECT_LIST : LIST).flatMap(([cost, actions]) =>
    Object.entries(actions).map(([action, icon]) => {
      const label = action === "heal" && !isLiving(system) ? "repair" : action;
      return button(action, icon, { heading: `SAGA.Heading.${cost}` }, label);
    }),
  );
  const waiting = combatantOf(world.encounter, ref)?.delay === "waiting";
  return [
    ...attacks,
    ...crewing,
    ...hazardButtons(actor, world),
    ...(inanimate ? [] : [talentButtons, forceButtons].flatMap((more) => more(actor, world))),
    ...listed.filter(({ action }) => !crewing.some((each) => each.action === action)),
    ...(inanimate ? [] : [...attackButtons(actor), ...checkButtons(actor)]),
    ...(waiting ? [button("stepIn", "fa-right-to-bracket", "tracker")] : []),
    ...(hasTimed(system, "readied") ? [button("trigger", "fa-stopwatch", "tracker")] : []),
  ];
}
