import { hasEffects, type SagaItem } from "./model/items.ts";

/** An item with nothing to roll or activate is shown in the chat. */
export function usageOf(item: SagaItem): { action: string; using: string } {
  if (item.type === "weapon") return { action: "attack", using: item.id };
  if (item.type === "power") return { action: "usePower", using: item.id };
  return hasEffects(item) && item.system.activations.length > 0
    ? { action: "useFeature", using: `${item.id}:0` }
    : { action: "showItem", using: item.id };
}
