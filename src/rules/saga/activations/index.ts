import type { ActionButton } from "../../core/ruleset.ts";
import type { SagaAction, SagaFighter } from "../types.ts";
import { featuresOf } from "./features.ts";
import { showItem } from "./show-item.ts";
import { useFeature } from "./use-feature.ts";

export const TALENT_ACTIONS: Record<string, SagaAction> = { useFeature, showItem };

export const TALENT_OFFERS: string[] = [];

const place = { heading: "SAGA.Heading.features" };

export function talentButtons(fighter: SagaFighter): ActionButton[] {
  return featuresOf(fighter).map(({ using, label, item }) => ({
    action: "useFeature",
    using,
    label,
    icon: "fa-star",
    img: item.img,
    place,
  }));
}
