import type { ActionButton } from "../../core/ruleset.ts";
import { text } from "../../core/text.ts";
import { hasTrait } from "../model/derive/traits.ts";
import type { SagaActor } from "../model/types.ts";
import { changeAttitude, diversion, feintAt, intimidate } from "./influence/actions.ts";
import { juryRig, makeRepair, placeCharge } from "./mechanics/actions.ts";
import { firstAid, fitProsthesis, longTermCare, revivify, surgery, treatHazard } from "./medicine/actions.ts";
import { sneak, snipe } from "./stealth/actions.ts";
import { track } from "./tracking.ts";

export const CHECK_ACTIONS = {
  firstAid,
  revivify,
  surgery,
  fitProsthesis,
  treatHazard,
  longTermCare,
  makeRepair,
  juryRig,
  placeCharge,
  feintAt,
  diversion,
  sneak,
  snipe,
  intimidate,
  changeAttitude,
  track,
};

const ICONS: Record<keyof typeof CHECK_ACTIONS, string> = {
  firstAid: "fa-kit-medical",
  revivify: "fa-heart-circle-bolt",
  surgery: "fa-user-doctor",
  fitProsthesis: "fa-gears",
  treatHazard: "fa-syringe",
  longTermCare: "fa-bed-pulse",
  makeRepair: "fa-screwdriver-wrench",
  juryRig: "fa-tape",
  placeCharge: "fa-bomb",
  feintAt: "fa-masks-theater",
  diversion: "fa-hand-point-right",
  sneak: "fa-user-ninja",
  snipe: "fa-eye-low-vision",
  intimidate: "fa-face-angry",
  changeAttitude: "fa-comments",
  track: "fa-paw",
};

export function checkButtons({ stats }: SagaActor): ActionButton[] {
  return Object.entries(ICONS)
    .filter(([action]) => action !== "fitProsthesis" || hasTrait(stats, "cyberneticSurgery"))
    .map(([action, icon]) => ({
      action,
      using: "",
      label: text(`SAGA.Action.${action}`),
      icon,
      place: { heading: "SAGA.Heading.skills" },
    }));
}
