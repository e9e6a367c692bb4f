import { instances } from "../apps/application.ts";
import { closeMenu } from "../apps/context-menu.ts";
import { tokenLayer } from "../canvas.ts";
import { bindings } from "../settings.ts";
import { me, world } from "../world.ts";
import { closest } from "./dom.ts";
import { macroIn } from "./hotbar.ts";
import { showHud } from "./hud.ts";
import { deleteSelected, targetHovered } from "./map-input.ts";
import { moveSelected } from "./move.ts";
import { setMarking } from "./region-tool.ts";

const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export function onKeyDown(event: KeyboardEvent): void {
  if (event.code === "Escape") return dismiss();
  // In Foundry, a button that has the focus inside a form switches the keys off too.
  if (closest(event, "input, textarea, select, [contenteditable], form button")) return;
  if (runBinding(event)) return event.preventDefault();
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const arrow = ARROWS[event.code];
  const size = world.scenes.viewed?.grid.size ?? 0;
  if (arrow && !event.repeat && !closest(event, ".application")) {
    moveSelected([{ x: arrow[0] * size, y: arrow[1] * size }], "keyboard");
  } else if (event.code === "KeyT") targetHovered(event);
  else if (event.code === "Delete") deleteSelected();
  else if (event.code.startsWith("Digit")) void macroIn(Number(event.code.at(-1)) || 10)?.execute();
}

function dismiss(): void {
  if (closeMenu()) return;
  showHud(null);
  setMarking(false);
  if (!instances.size) tokenLayer.releaseAll();
  for (const app of instances.values()) void app.close();
}

function runBinding(event: KeyboardEvent): boolean {
  const held = { Shift: event.shiftKey, Control: event.ctrlKey, Alt: event.altKey };
  const matches = ({ key, modifiers = [] }: { key: string; modifiers?: string[] }): boolean =>
    key === event.code && Object.entries(held).every(([m, isOn]) => isOn === modifiers.includes(m));
  return bindings
    .filter(({ editable, restricted }) => editable?.some(matches) && (!restricted || me().isGM))
    .some(({ onDown }) => onDown?.({ event, key: event.code }) === true);
}
