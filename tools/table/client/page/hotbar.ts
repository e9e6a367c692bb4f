import type { Macro } from "../documents/user.ts";
import { Hooks } from "../hooks.ts";
import { me, world } from "../world.ts";
import { acceptDrops, fillIfChanged, getDragData, h } from "./dom.ts";

export const hotbar = h("nav", { id: "hotbar", "aria-label": "Hotbar" });

export const macroIn = (slot: number): Macro | undefined =>
  world.macros.get(me().hotbar[slot] ?? null);

const slots = Array.from({ length: 10 }, (_, index) => {
  const slot = index + 1;
  const element = h("button.slot", {
    type: "button",
    "data-slot": slot,
    onclick: () => macroIn(slot)?.execute(),
    oncontextmenu: () => (void me().assignHotbarMacro(null, slot), false),
  });
  acceptDrops(element, (event) => Hooks.call("hotbarDrop", hotbar, getDragData(event), slot));
  return hotbar.appendChild(element);
});

export function drawHotbar(): void {
  slots.forEach((element, index) => {
    const macro = macroIn(index + 1);
    element.title = macro?.name ?? "Drag a weapon here";
    const image = macro && h("img", { src: macro.img, alt: macro.name });
    fillIfChanged(element, image, h("span.key", {}, String((index + 1) % 10)));
  });
}
