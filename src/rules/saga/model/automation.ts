import { ofKind } from "../../core/effects.ts";
import type { Activation } from "./activation.ts";
import type { ItemEffect } from "./item-effects.ts";
import { hasEffects, isPicked, type ItemOf, type SagaItem } from "./items.ts";
import type { Result } from "./usage.ts";

export type Automation = "automatic" | "partly" | "reminder";

/** How much of an item the system sees to. One that does nothing by itself is a reminder. */
export function automationOf(item: SagaItem): Automation {
  if (item.type === "hazard") return "automatic";
  if (item.type === "tree" || !doesSomething(item)) return "reminder";
  return item.system.reminder.trim() ||
    (item.type !== "power" &&
      (item.system.activations.some(isMereWords) || item.system.effects.some(isLeftToTable)))
    ? "partly"
    : "automatic";
}

function doesSomething(item: Exclude<SagaItem, ItemOf<"tree" | "hazard">>): boolean {
  if (item.type === "power")
    return item.system.handler !== "none" || item.system.results.some(changesSomething);
  if (!isPicked(item)) return true;
  const { effects, activations } = item.system;
  return effects.some(({ kind }) => kind !== "unreadable") || activations.length > 0;
}

/** A result may be no more than words on the card. */
function changesSomething(result: Result): boolean {
  const {
    damage,
    steps,
    prone,
    healsPerLevel,
    endsPersistent,
    regainsPower,
    extraAction,
    effects,
  } = result;
  const gives = endsPersistent || regainsPower !== "none" || extraAction !== "none";
  return !!damage || steps !== 0 || prone || gives || healsPerLevel + effects.length > 0;
}

/** Its button keeps count of its cost and uses, and leaves the rest to the table. */
function isMereWords({ handler, check, results }: Activation): boolean {
  return handler === "none" && check === "none" && !results.some(changesSomething);
}

function isLeftToTable(effect: ItemEffect): boolean {
  if (effect.kind !== "trigger") return effect.kind === "unreadable";
  return effect.check === "none" && !effect.results.some(changesSomething);
}

/** Whether it depends on code that was written for it: a trait or a handler. */
export function needsCode(item: SagaItem): boolean {
  if (item.type !== "power" && !hasEffects(item)) return false;
  const uses = item.type === "power" ? [item.system] : item.system.activations;
  const own = item.type === "power" ? [] : item.system.effects;
  const bestowed = [...uses, ...ofKind(own, "trigger")].flatMap(({ results }) =>
    results.flatMap(({ effects }) => effects),
  );
  return (
    uses.some(({ handler }) => handler !== "none") ||
    [...own, ...bestowed].some(({ kind }) => kind === "grant")
  );
}
