/** foundry.applications.ux.ContextMenu. Each generation has its own names for an entry's parts. */
import { asText, isCallback, type Data } from "../../common/objects.ts";
import { welcome } from "../connection.ts";
import { Hooks } from "../hooks.ts";
import { label } from "../i18n.ts";
import { button, closest, h, trustedHtml } from "../page/dom.ts";

const NAMES = {
  13: ["name", "condition", "callback"],
  14: ["label", "visible", "onClick"],
} as const;
const [TEXT, TEST, CLICK] = NAMES[welcome.generation];

export function closeMenu(): boolean {
  const open = document.getElementById("context-menu");
  open?.remove();
  return open !== null;
}
addEventListener("click", closeMenu);

export class ContextMenu {
  constructor(container: HTMLElement, selector: string, entries: Data[], options: Data = {}) {
    if (options.jQuery !== false) throw new Error("A context menu needs jQuery: false.");
    for (const entry of entries) {
      const wrong = NAMES[welcome.generation === 13 ? 14 : 13].find((name) => name in entry);
      if (wrong) throw new Error(`A menu entry of v${welcome.generation} has no "${wrong}".`);
    }
    container.addEventListener("contextmenu", (event) => {
      const target = closest(event, selector);
      if (!target) return;
      event.preventDefault();
      closeMenu();
      const shown = entries.filter(({ [TEST]: test }) => !isCallback(test) || test(target));
      const style = `left: ${Math.min(event.clientX, innerWidth - 200)}px; top: ${Math.min(event.clientY, innerHeight - 32 * shown.length)}px`;
      const rows = shown.map((entry) => drawEntry(entry, target));
      if (rows.length)
        document.body.append(h("div", { id: "context-menu", role: "menu", style }, ...rows));
    });
  }
}

function drawEntry({ [TEXT]: text, [CLICK]: click, icon }: Data, target: HTMLElement): HTMLElement {
  const isOld = welcome.generation === 13;
  const press = (event: Event): unknown =>
    isCallback(click) && (isOld ? click(target) : click(event, target));
  const row = button(label(asText(text)), press, { role: "menuitem" });
  row.prepend(isOld ? trustedHtml(asText(icon)) : h("i", { class: icon, inert: true }));
  return row;
}

/** One of Foundry's own menus, whose hook fires once, before the game is ready. */
export function menuFromHook(hook: string, app: { root: HTMLElement }, selector: string): void {
  const entries: Data[] = [];
  Hooks.callAll(hook, app, entries);
  new ContextMenu(app.root, selector, entries, { jQuery: false });
}
