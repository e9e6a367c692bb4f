import type { ActionButton } from "../../core/ruleset.ts";
import { text } from "../../core/text.ts";
import { restAfterRage } from "../actions/rest.ts";
import { hasTimed, type TimedKind } from "../model/timed.ts";
import type { SagaAction, SagaActor } from "../model/types.ts";
import { featuresOf } from "./features.ts";
import { takeTrusted } from "./handlers/leadership.ts";
import { leaveTrance } from "./handlers/serenity.ts";
import { showItem } from "./show-item.ts";
import { useFeature } from "./use-feature.ts";
import "./endings.ts";
import "./handlers/brawler.ts";
import "./handlers/commando.ts";
import "./handlers/influence.ts";
import "./handlers/inspiration.ts";
import "./handlers/jedi.ts";
import "./handlers/leadership.ts";
import "./handlers/prestige.ts";
import "./handlers/serenity.ts";
import "./handlers/species.ts";
import "./handlers/traditions.ts";

export const TALENT_ACTIONS: Record<string, SagaAction> = {
  useFeature,
  showItem,
  takeTrusted,
  leaveTrance,
  restAfterRage,
};

/** Actions that are there only while a timed effect is. */
const FOLLOW_UPS: { kind: TimedKind; action: string; icon: string }[] = [
  { kind: "trusted", action: "takeTrusted", icon: "fa-circle-plus" },
  { kind: "trance", action: "leaveTrance", icon: "fa-eye" },
  { kind: "afterRage", action: "restAfterRage", icon: "fa-mug-hot" },
];

const place = { heading: "SAGA.Heading.features" };

export function talentButtons(actor: SagaActor): ActionButton[] {
  const features = featuresOf(actor).map(({ using, label, item }) => ({
    action: "useFeature",
    using,
    label,
    icon: "fa-star",
    img: item.img,
    place,
  }));
  const followUps = FOLLOW_UPS.filter(({ kind }) => hasTimed(actor.system, kind)).map(
    ({ action, icon }) => ({
      action,
      using: "",
      label: text(`SAGA.Action.${action}`),
      icon,
      place,
    }),
  );
  return [...features, ...followUps];
}
