/** The scene, fitted to the window: its image, grid, walls and tokens. */
import { asList, asText, getProperty, type Data } from "../../shared/objects.ts";
import { tokenLayer, type Token } from "../canvas.ts";
import type { Scene } from "../documents/scene.ts";
import { world } from "../world.ts";
import { fillIfChanged, h } from "./dom.ts";
import { drawToken } from "./token.ts";

export interface Point {
  x: number;
  y: number;
}

const image = h("img.background", { alt: "", draggable: "false", hidden: true });
const walls = h("div.walls");
export const map = h("div", { id: "map" }, image, h("div.grid"), walls);
export const tokenElements = new Map<Token, HTMLElement>();

/** Positions an element by scene pixels, so that it scales with the map. */
export function putAt(element: HTMLElement, { x, y }: Point): void {
  const { sceneX = 0, sceneY = 0 } = world.scenes.viewed?.dimensions ?? {};
  element.style.left = `calc(${x - sceneX} * var(--pixel))`;
  element.style.top = `calc(${y - sceneY} * var(--pixel))`;
}

export function scenePoint(scene: Scene, { clientX, clientY }: MouseEvent): Point {
  const { left, top, width } = map.getBoundingClientRect();
  const { sceneX, sceneY } = scene.dimensions;
  const scale = scene.width / width;
  return { x: sceneX + (clientX - left) * scale, y: sceneY + (clientY - top) * scale };
}

export function drawMap(): void {
  const scene = world.scenes.viewed;
  map.hidden = !scene;
  if (!scene) return;
  const { width, height, grid, _source: source } = scene;
  map.style.cssText = `--width: ${width}; --height: ${height}; --size: ${grid.size}`;
  const src = asText(getProperty(asList(source.levels)[0] ?? source, "background.src"));
  image.hidden = !src;
  if (src && image.getAttribute("src") !== src) image.setAttribute("src", src);
  drawWalls(scene);

  // A token keeps its element, or a redraw between two clicks would break a double click.
  const shown = tokenLayer.placeables.filter((token) => token.visible);
  for (const [token, element] of tokenElements) {
    if (shown.includes(token)) continue;
    element.remove();
    tokenElements.delete(token);
  }
  for (const token of shown) {
    const element = tokenElements.get(token) ?? map.appendChild(h("div"));
    tokenElements.set(token, element);
    drawToken(token, element);
    putAt(element, token.document);
  }
}

function drawWalls(scene: Scene): void {
  const lines = scene.walls.map((wall) => {
    const [x = 0, y = 0, endX = 0, endY = 0] = wall.c;
    const isDoor = wall.door === 1;
    const line = h("div.wall", {
      "data-wall-id": wall.id,
      "data-door": isDoor && (wall.ds === 1 ? "open" : "closed"),
      "data-low": wall.sight !== 20,
      title: isDoor && "Click to open or close the door",
      onclick: () => isDoor && wall.ds !== 2 && wall.update({ ds: wall.ds ? 0 : 1 }),
    });
    putAt(line, { x, y });
    line.style.width = `calc(${Math.hypot(endX - x, endY - y)} * var(--pixel))`;
    line.style.rotate = `${Math.atan2(endY - y, endX - x)}rad`;
    return line;
  });
  fillIfChanged(walls, ...lines);
}

export async function createScrollingText(
  origin: Point,
  text: string,
  { fill }: Data = {},
): Promise<void> {
  const element = map.appendChild(h("div.scrolling-text", {}, text));
  putAt(element, origin);
  const isNumber = typeof fill === "number";
  element.style.color = isNumber ? `#${fill.toString(16).padStart(6, "0")}` : asText(fill);
  await new Promise((resolve) => element.addEventListener("animationend", resolve));
  element.remove();
}
