import type { ActionButton } from "../../core/ruleset.ts";
import { text, verbatim } from "../../core/text.ts";
import { buttons } from "../../saga/buttons.ts";
import { sagaActor, sagaWorld } from "../border.ts";
import { spellsOf } from "../items.ts";
import { isAskedToRefoot } from "../refooting.ts";
import type { FantasyActor, FantasyWorld } from "../types.ts";

/** The action list: under each heading, its actions and their icons. */
const LIST: Record<string, Record<string, string>> = {
  "SAGA.Heading.standard": {
    partialDefense: "fa-shield-halved",
    aidAttack: "fa-handshake-angle",
    aidCheck: "fa-handshake",
    ready: "fa-stopwatch",
  },
  "FANTASY.Heading.maneuvers": {
    trip: "fa-person-falling",
    grapple: "fa-people-pulling",
    disarm: "fa-hand-back-fist",
    sunder: "fa-hammer",
    bullRush: "fa-angles-right",
    overrun: "fa-person-running",
    reposition: "fa-arrows-up-down-left-right",
    steal: "fa-sack-dollar",
    feint: "fa-masks-theater",
    escape: "fa-link-slash",
  },
  "SAGA.Heading.move": {
    move: "fa-shoe-prints",
    tumble: "fa-rotate",
    standUp: "fa-person-arrow-up-from-line",
    draw: "fa-hand-holding",
    holster: "fa-box-archive",
    reload: "fa-arrows-rotate",
    manipulate: "fa-door-open",
  },
  "SAGA.Heading.swift": {
    keepGrip: "fa-hand",
    activate: "fa-wand-sparkles",
    aim: "fa-crosshairs",
    recover: "fa-arrow-trend-up",
    secondWind: "fa-wind",
  },
  "SAGA.Heading.full": {
    fullAttack: "fa-angles-right",
    charge: "fa-person-running",
    withdraw: "fa-person-walking-arrow-loop-left",
    totalDefense: "fa-shield",
    coupDeGrace: "fa-skull",
    run: "fa-forward-fast",
  },
  "FANTASY.Heading.free": {
    step: "fa-person-walking",
    drop: "fa-down-long",
    fallProne: "fa-person-falling",
    opportunityAttack: "fa-bolt-lightning",
    letGo: "fa-hands",
    delay: "fa-hourglass-half",
    refoot: "fa-dice-d20",
    freeAction: "fa-comment",
  },
  "SAGA.Heading.outside": {
    takeDamage: "fa-burst",
    abilityDamage: "fa-skull-crossbones",
    heal: "fa-heart-pulse",
    healTarget: "fa-hand-holding-medical",
    regenerate: "fa-seedling",
    addEffect: "fa-wand-magic-sparkles",
    sleepOn: "fa-moon",
    wakeUp: "fa-bell",
    wakeCheck: "fa-eye",
    rest: "fa-bed",
    endEncounter: "fa-flag-checkered",
  },
};

export function fantasyButtons(actor: FantasyActor, world: FantasyWorld): ActionButton[] {
  const unlisted = buttons(sagaActor(actor), sagaWorld(world)).filter(
    ({ place }) => typeof place === "string",
  );
  const spells = spellsOf(actor).map(({ id, name, img }): ActionButton => ({
    action: "attack",
    using: id,
    label: verbatim(name),
    icon: "fa-wand-sparkles",
    img,
    place: "hud",
  }));
  const listed = Object.entries(LIST).flatMap(([heading, actions]) =>
    Object.entries(actions).map(([action, icon]) => ({
      action,
      using: "",
      label: text(`FANTASY.Action.${action}`),
      icon,
      place: { heading },
    })),
  );
  const refoot: ActionButton = {
    action: "refoot",
    using: "",
    label: text(
      actor.system.refooting === "declared" ? "FANTASY.Turn.stay" : "FANTASY.Action.refoot",
    ),
    icon: "fa-dice-d20",
    place: "tracker",
  };
  return [...unlisted, ...spells, ...listed, ...(isAskedToRefoot(actor, world) ? [refoot] : [])];
}
