import { changeAttitude, diversion, feintAt, intimidate } from "./influence/actions.ts";
import { juryRig, makeRepair, placeCharge } from "./mechanics/actions.ts";
import {
  firstAid,
  fitProsthesis,
  longTermCare,
  revivify,
  surgery,
  treatHazard,
} from "./medicine/actions.ts";
import { sneak, snipe } from "./stealth/actions.ts";
import { track } from "./tracking.ts";

export const SKILL_ACTIONS = {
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
