import { actorAt, refOf, tokenOf } from "../data/refs.ts";
import { openSheet, callOn } from "../host/documents.ts";
import { extendMenu, type MenuEntry } from "../host/menus.ts";
import { isHidden } from "../play/actors.ts";
import { readCard } from "../play/cards.ts";
import { perform } from "../play/perform.ts";
import { reporting } from "../play/report.ts";
import { toggleTarget } from "../play/targets.ts";
import { dataOf } from "./clicks.ts";

/** Adds to Foundry's right-click menus of the chat log and the tracker. */
export function extendMenus(): void {
  extendMenu("getChatMessageContextOptions", [
    cardButton("confirm", "BB.Card.apply", "fa-check"),
    cardButton("correct", "BB.Card.correct", "fa-pen"),
    cardButton("undo", "BB.Card.undo", "fa-rotate-left"),
    {
      label: "BB.Menu.targetThese",
      icon: "fa-crosshairs",
      shows: (message) => targetsOn(message).length > 0,
      press: (message) => callOn(canvas.tokens, "setTargets", targetsOn(message)),
    },
  ]);
  extendMenu("getCombatTrackerContextOptions", [
    rowEntry("target", "fa-crosshairs", () => true, toggleTarget),
    rowEntry("sheet", "fa-user", ({ visible }) => visible, openSheet),
    rowEntry(
      "harmOrHeal",
      "fa-burst",
      () => game.user.isGM,
      (actor) => perform(actor, "harmOrHeal", { targets: [actor] }),
    ),
  ]);
}

/** The card has worked out who may press what, so the menu offers its buttons. Of several, that for all. */
function cardButton(kind: string, label: string, icon: string): MenuEntry {
  const buttonOn = (message: HTMLElement): HTMLElement | undefined => {
    const all = message.querySelectorAll<HTMLElement>(`[data-card="${kind}"]`);
    return (
      message.querySelector<HTMLElement>(`.bb-card > footer [data-card="${kind}"]`) ??
      (all.length === 1 ? all[0] : undefined)
    );
  };
  return {
    label,
    icon,
    shows: (message) => !!buttonOn(message),
    press: (message) => buttonOn(message)?.click(),
  };
}

/** The ids of the tokens that a card was aimed at, of those that this user can see. */
function targetsOn(message: HTMLElement): string[] {
  const card = game.messages.get(dataOf(message, "message-id") ?? "");
  const acts = (card?.isContentVisible && readCard(card)?.acts) || [];
  return acts
    .flatMap(({ intent }) => intent.targets.flatMap(({ ref }) => actorAt(ref) ?? []))
    .filter((actor) => game.user.isGM || !isHidden(refOf(actor)))
    .flatMap((actor) => (tokenOf(actor)?.object?.visible && tokenOf(actor)?.id) || []);
}

function rowEntry(
  id: string,
  icon: string,
  shows: (actor: Actor.Implementation) => boolean,
  press: (actor: Actor.Implementation) => unknown,
): MenuEntry {
  const actorOf = (row: HTMLElement): Actor.Implementation | null =>
    ui.combat.viewed?.combatants.get(dataOf(row, "combatant-id") ?? "")?.actor ?? null;
  return {
    label: `BB.Menu.${id}`,
    icon,
    shows(row) {
      const actor = actorOf(row);
      return !!actor && shows(actor);
    },
    press(row) {
      const actor = actorOf(row);
      return actor && reporting(() => press(actor));
    },
  };
}
