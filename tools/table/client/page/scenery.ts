/** How walls, doors and regions look on the map. */
import { cornersOf, type RegionDocument } from "../documents/region.ts";
import type { WallDocument } from "../documents/scene.ts";
import { me } from "../world.ts";
import { h, icon, iconButton } from "./dom.ts";
import { putAt, scaled } from "./map.ts";

const DOOR_STATES = ["closed", "open", "locked"];
const DOOR_ICONS = ["door-closed", "door-open", "lock"];

export function drawWall({ id, c, door, ds, sight }: WallDocument): HTMLElement[] {
  const [x = 0, y = 0, endX = 0, endY = 0] = c;
  const state = (door === 1 || (door === 2 && me().isGM)) && DOOR_STATES[ds];
  const line = h("div.wall", { "data-door": state, "data-window": sight !== 20 });
  putAt(line, { x, y });
  line.style.width = scaled(Math.hypot(endX - x, endY - y));
  line.style.rotate = `${Math.atan2(endY - y, endX - x)}rad`;
  if (!state) return [line];
  const attributes = { "data-wall-id": id, "data-state": state, title: `The door is ${state}` };
  const handle = h("div.door", attributes, icon(DOOR_ICONS[ds] ?? ""));
  putAt(handle, { x: (x + endX) / 2, y: (y + endY) / 2 });
  return [line, handle];
}

export function drawRegion(region: RegionDocument): HTMLElement[] {
  const outlines = region.shapes.filter(({ hole }) => !hole).map(cornersOf);
  return outlines.map((corners) => {
    const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
    const [left, top] = [Math.min(...xs), Math.min(...ys)];
    const outline = corners.map(({ x, y }) => `${scaled(x - left)} ${scaled(y - top)}`);
    const remove = iconButton("trash", `Delete ${region.name}`, () => region.delete());
    const attributes = { "data-region-id": region.id, "data-name": region.name };
    const element = h("div.region", attributes, h("span", {}, region.name), remove);
    putAt(element, { x: left, y: top });
    element.style.width = scaled(Math.max(...xs) - left);
    element.style.height = scaled(Math.max(...ys) - top);
    element.style.setProperty("--outline", `polygon(${outline.join()})`);
    element.style.setProperty("--tint", region.color);
    return element;
  });
}
