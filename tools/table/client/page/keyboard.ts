import { instances } from "../apps/application.ts";
import { tokenLayer } from "../canvas.ts";
import { bindings } from "../settings.ts";
import { me } from "../world.ts";
import { closest } from "./dom.ts";
import { macroIn } from "./hotbar.ts";
import { showHud } from "./hud.ts";
import { deleteSelected, targetHovered } from "./map-input.ts";

export function onKeyDown(event: KeyboardEvent): void {
  if (event.code === "Escape") return dismiss();
  if (closest(event, "input, textarea, select, [contenteditable]")) return;
  if (runBinding(event)) return event.preventDefault();
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.code === "KeyT") targetHovered(event);
  else if (event.code === "Delete") deleteSelected();
  else if (event.code.startsWith("Digit")) void macroIn(Number(event.code.at(-1)) || 10)?.execute();
}

function dismiss(): void {
  showHud(null);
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
