/** The scene, fitted to the window: its image, grid, walls and tokens. */
import { asList, asText, getProperty, type Data } from "../../common/objects.ts";
import { tokenLayer, type Token } from "../canvas.ts";
import type { Point } from "../documents/grid.ts";
import { positionOf } from "../documents/movement.ts";
import type { Scene } from "../documents/scene.ts";
import { me, world } from "../world.ts";
import { fillIfChanged, h } from "./dom.ts";
import { drawRegion, drawWall } from "./scenery.ts";
import { drawToken } from "./token.ts";

const image = h("img.layer.background", { alt: "", draggable: "false", hidden: true });
const [lines, regions, walls] = [h("div.layer.grid"), h("div.layer"), h("div.layer")];
export const map = h("div", { id: "map" }, image, lines, regions, walls);
export const tokenElements = new Map<Token, HTMLElement>();

export const scaled = (pixels: number): string => `calc(${pixels} * var(--pixel))`;
export const cssColor = (color: unknown): string =>
  typeof color === "number" ? `#${color.toString(16).padStart(6, "0")}` : asText(color);

/** Positions an element by scene pixels, so that it scales with the map. */
export function putAt(element: HTMLElement, { x, y }: Point): void {
  const { sceneX = 0, sceneY = 0 } = world.scenes.viewed?.dimensions ?? {};
  element.style.left = scaled(x - sceneX);
  element.style.top = scaled(y - sceneY);
}

export function scenePoint(scene: Scene, { clientX, clientY }: MouseEvent): Point {
  const { left, top, width } = map.getBoundingClientRect();
  const { sceneX, sceneY } = scene.dimensions;
  const scale = scene.width / width;
  return { x: sceneX + (clientX - left) * scale, y: sceneY + (clientY - top) * scale };
}

export function drawScene(): void {
  const scene = world.scenes.viewed;
  map.hidden = !scene;
  if (!scene) return;
  const { width, height, grid, _source: source } = scene;
  map.style.cssText = `--width: ${width}; --height: ${height}; --size: ${grid.size}`;
  const src = asText(getProperty(asList(source.levels)[0] ?? source, "background.src"));
  image.hidden = !src;
  if (src && image.getAttribute("src") !== src) image.setAttribute("src", src);
  lines.hidden = !grid.isSquare;
  fillIfChanged(regions, ...(me().isGM ? scene.regions.contents.flatMap(drawRegion) : []));
  fillIfChanged(walls, ...scene.walls.contents.flatMap(drawWall));
}

export function drawTokens(): void {
  if (!world.scenes.viewed) return;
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
    putAt(element, positionOf(token.document._source));
  }
}

/** As long as the animation in map.css. */
const TEXT_SHOWN = 2000;

export async function createScrollingText(
  origin: Point,
  text: string,
  { fill }: Data = {},
): Promise<void> {
  const element = map.appendChild(h("div.scrolling-text", {}, text));
  putAt(element, origin);
  element.style.color = cssColor(fill);
  await new Promise((resolve) => setTimeout(resolve, TEXT_SHOWN));
  element.remove();
}
