import type { ActionButton } from "../../core/ruleset.ts";
import { text, type Text } from "../../core/text.ts";
import { isAttack } from "../casting.ts";
import { inHand } from "../derive/attacks.ts";
import type { FifthActor } from "../types.ts";

/** A game's action list: under each heading, its actions. */
export type ActionList = Record<string, string[]>;

export const OUTSIDE_THE_TURN = [
  "takeDamage",
  "heal",
  "healTarget",
  "gainTemporary",
  "addCondition",
  "deathSave",
  "shortRest",
  "longRest",
  "endEncounter",
];

const ICONS: Record<string, string> = {
  multiattack: "fa-angles-right",
  opportunityAttack: "fa-bolt-lightning",
  dash: "fa-forward-fast",
  disengage: "fa-person-walking-arrow-loop-left",
  dodge: "fa-shield-halved",
  help: "fa-handshake-angle",
  hide: "fa-user-secret",
  search: "fa-magnifying-glass",
  improvise: "fa-lightbulb",
  grapple: "fa-people-pulling",
  shove: "fa-hand",
  trip: "fa-person-falling-burst",
  escape: "fa-link-slash",
  letGo: "fa-hands",
  draw: "fa-hand-holding",
  stow: "fa-box-archive",
  drop: "fa-down-long",
  move: "fa-shoe-prints",
  standUp: "fa-person-arrow-up-from-line",
  dropProne: "fa-person-falling",
  takeDamage: "fa-burst",
  heal: "fa-heart-pulse",
  healTarget: "fa-hand-holding-medical",
  gainTemporary: "fa-shield-heart",
  stabilize: "fa-kit-medical",
  extinguish: "fa-fire-extinguisher",
  deathSave: "fa-skull",
  shortRest: "fa-mug-hot",
  longRest: "fa-bed",
  addCondition: "fa-wand-magic-sparkles",
  endEncounter: "fa-flag-checkered",
};

export function actionButton(
  action: string,
  icon: string,
  place: ActionButton["place"],
): ActionButton {
  return { action, using: "", label: text(`FIFTH.Action.${action}`), icon, place };
}

/** `icons` are for the actions that only this game has. */
export function buttonsFor(
  actor: FifthActor,
  list: ActionList,
  icons: Record<string, string>,
): ActionButton[] {
  const onHud = (using: string, label: Text, img: string): ActionButton => ({
    action: "attack",
    using,
    label,
    img,
    icon: "fa-hand-fist",
    place: "hud",
  });
  return [
    ...inHand(actor).map(({ weapon, label }) => onHud(weapon.id, label, weapon.img)),
    ...actor.stats.uses
      .filter(isAttack)
      .map(({ item, label }) => onHud(item.id, label, item.img)),
    ...Object.entries(list).flatMap(([heading, actions]) =>
      actions.map((action) =>
        actionButton(action, icons[action] ?? ICONS[action] ?? "", {
          heading: `FIFTH.Heading.${heading}`,
        }),
      ),
    ),
  ];
}
