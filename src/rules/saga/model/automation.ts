import type { Activation } from "./activation.ts";
import { isPicked, type ItemOf, type SagaItem } from "./items.ts";
import type { Result } from "./usage.ts";

export type Automation = "automatic" | "partly" | "reminder";

/** How much of an item the system sees to. One that does nothing by itself is a reminder. */
export function automationOf(item: SagaItem): Automation {
  if (item.type === "hazard") return "automatic";
  if (item.type === "tree" || !doesSomething(item)) return "reminder";
  return item.system.reminder.trim() ||
    (item.type !== "power" && item.system.activations.some(isMereWords))
    ? "partly"
    : "automatic";
}

function doesSomething(item: Exclude<SagaItem, ItemOf<"tree" | "hazard">>): boolean {
  if (item.type === "power")
    return item.system.handler !== "none" || item.system.results.some(changesSomething);
  if (!isPicked(item)) return true;
  const { effects, traits, proficiencies, knacks, rerolls, activations } = item.system;
  return [effects, traits, proficiencies, knacks, rerolls, activations].some(
    ({ length }) => length > 0,
  );
}

/** A result may be no more than words on the card. */
function changesSomething({
  damage,
  steps,
  prone,
  healsPerLevel,
  effects,
  traits,
}: Result): boolean {
  return !!damage || steps !== 0 || prone || healsPerLevel + effects.length + traits.length > 0;
}

/** Its button keeps count of its cost and uses, and leaves the rest to the table. */
function isMereWords({ handler, check, results }: Activation): boolean {
  return handler === "none" && check === "none" && !results.some(changesSomething);
}
