import { callOn } from "./documents.ts";
import { generation } from "./system.ts";

export interface MenuEntry {
  /** A translation key. */
  label: string;
  icon: string;
  shows(target: HTMLElement): boolean;
  press(target: HTMLElement): unknown;
}

/** A right-click menu's entries, by this generation's names for their parts. */
function menuEntries(entries: MenuEntry[]): object[] {
  return entries.map((entry) => {
    const icon = `fa-solid ${entry.icon}`;
    const shows = (target: HTMLElement): boolean => entry.shows(target);
    return generation() >= 14
      ? {
          label: entry.label,
          icon,
          visible: shows,
          onClick: (_: Event, target: HTMLElement) => entry.press(target),
        }
      : {
          name: entry.label,
          icon: `<i class="${icon}"></i>`,
          condition: shows,
          callback: (target: HTMLElement) => entry.press(target),
        };
  });
}

export function addMenu(container: HTMLElement, selector: string, entries: MenuEntry[]): void {
  Reflect.construct(foundry.applications.ux.ContextMenu, [
    container,
    selector,
    menuEntries(entries),
    { jQuery: false, fixed: true },
  ]);
}

/** Adds to one of Foundry's own menus. Its hook fires only once, so call this at start-up. */
export function extendMenu(
  hook: "getChatMessageContextOptions" | "getCombatTrackerContextOptions",
  entries: MenuEntry[],
): void {
  callOn(Hooks, "on", hook, (_: unknown, own: object[]) => void own.push(...menuEntries(entries)));
}
