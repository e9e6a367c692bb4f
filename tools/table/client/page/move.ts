/** Moving the selected tokens, by dragging or with the arrow keys. */
import { asText, getProperty, type Data } from "../../common/objects.ts";
import { controlled } from "../canvas.ts";
import type { Point } from "../documents/grid.ts";
import { ANIMATION_MS, positionOf, type Position } from "../documents/movement.ts";
import type { Scene } from "../documents/scene.ts";
import type { TokenDocument } from "../documents/token.ts";
import { Hooks } from "../hooks.ts";
import { me } from "../world.ts";
import { h } from "./dom.ts";
import { map, putAt, scenePoint, tokenElements } from "./map.ts";
import { clearRuler, drawRuler } from "./ruler.ts";

/** The nearest place at which a token stays on the map, and on its squares if it has any. */
export function snap(scene: Scene, { x, y }: Point, { width = 1, height = 1 } = {}): Point {
  const { sceneX, sceneY, size } = scene.dimensions;
  const step = scene.grid.isSquare ? size : 1;
  const fit = (value: number, start: number, room: number): number =>
    Math.max(start, Math.min(Math.round(value / step) * step, start + room));
  return {
    x: fit(x, sceneX, scene.width - width * size),
    y: fit(y, sceneY, scene.height - height * size),
  };
}

/** Cuts a route short at the last square before a wall. */
function untilWall(token: TokenDocument, route: Point[]): Point[] {
  const reached: Point[] = [];
  for (const to of route) {
    const from = reached.at(-1) ?? positionOf(token._source);
    const isBlocked = (end: Point): boolean =>
      token.parent.walls.some((wall) => wall.stops(token, from, end));
    if (isBlocked(to)) {
      const squares = token.getCompleteMovementPath([{ ...from }, { ...to }]);
      return [...reached, squares[squares.findIndex(isBlocked) - 1] ?? from];
    }
    reached.push(to);
  }
  return reached;
}

function routeOf(token: TokenDocument, shifts: Point[]): Point[] {
  const start = positionOf(token._source);
  return shifts.map(({ x, y }) => snap(token.parent, { x: start.x + x, y: start.y + y }, token));
}

/** One update for each waypoint. A refusal, or a move by someone else, ends the walk. */
async function walk(token: TokenDocument, shifts: Point[], method: string): Promise<void> {
  const here = (): Position => positionOf(token._source);
  const isSame = (a: Point, b: Point): boolean => a.x === b.x && a.y === b.y;
  const [start, wanted] = [here(), routeOf(token, shifts)];
  const route = (me().isGM ? wanted : untilWall(token, wanted))
    .map(({ x, y }) => ({ x, y }))
    .filter((point, index, all) => !isSame(point, all[index - 1] ?? start));
  const chain: unknown[] = [];
  const hook = Hooks.on("moveToken", (moved, movement) => {
    if (moved === token) chain.push(getProperty(movement, "id"));
  });
  try {
    for (const [index, point] of route.entries()) {
      const leg: Data = { method, chain: [...chain], pending: route.slice(index + 1) };
      const hasMoved = await token.update(point, { movement: { [asText(token.id)]: leg } });
      if (hasMoved) await new Promise((resolve) => setTimeout(resolve, ANIMATION_MS));
      if (isSame(here(), point) && token.parent.tokens.has(asText(token.id))) continue;
      if (hasMoved || index > 0) Hooks.callAll("stopToken", token);
      return;
    }
  } finally {
    Hooks.off("moveToken", hook);
  }
}

let queue: Promise<unknown> = Promise.resolve();

/** Each shift is from where the token starts. Moves wait their turn, so that none is lost. */
export function moveSelected(shifts: Point[], method: "dragging" | "keyboard"): void {
  const tokens = [...controlled].map(({ document }) => document);
  const walkAll = (): Promise<unknown> => Promise.all(tokens.map((t) => walk(t, shifts, method)));
  const done = (queue = queue.then(walkAll).catch(console.error));
  map.ariaBusy = "true";
  void done.then(() => done === queue && (map.ariaBusy = null));
}

export let isDragging = false;

/** F adds a waypoint. So does letting go with Ctrl held, and then the next click carries on. */
export function dragSelected(scene: Scene, start: PointerEvent, onClick: () => void): void {
  const done = new AbortController();
  const { signal } = done;
  const origin = scenePoint(scene, start);
  const shifts: Point[] = [];
  let pointer = start;
  // Escape lets go of the selection before it ends the drag.
  const dragged = [...controlled];
  const slide = (translate: string): void =>
    dragged.forEach((t) => tokenElements.get(t)?.style.setProperty("translate", translate));
  const addWaypoint = (): void => {
    const point = scenePoint(scene, pointer);
    shifts.push({ x: point.x - origin.x, y: point.y - origin.y });
    putAt(map.appendChild(h("div.waypoint")), point);
  };
  const finish = (): void => {
    done.abort();
    isDragging = false;
    clearRuler();
    slide("");
    for (const mark of map.querySelectorAll(".waypoint")) mark.remove();
  };
  const onMove = (event: PointerEvent): void => {
    pointer = event;
    slide(`${event.clientX - start.clientX}px ${event.clientY - start.clientY}px`);
    const [[token], point] = [controlled, scenePoint(scene, event)];
    const ahead = [...shifts, { x: point.x - origin.x, y: point.y - origin.y }];
    if (token) drawRuler(token, routeOf(token.document, ahead));
  };
  const onRelease = (event: PointerEvent): void => {
    const isStill = Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY) < 5;
    const isClick = isStill && !shifts.length;
    pointer = event;
    addWaypoint();
    if (!isClick && (event.ctrlKey || event.metaKey)) return;
    finish();
    if (isClick) onClick();
    else moveSelected(shifts, "dragging");
  };
  const onKey = ({ code, repeat }: KeyboardEvent): void => {
    if (code === "KeyF" && !repeat) addWaypoint();
    else if (code === "Escape") finish();
  };
  isDragging = true;
  addEventListener("pointermove", onMove, { signal });
  addEventListener("pointerup", onRelease, { signal });
  addEventListener("keydown", onKey, { signal });
}
