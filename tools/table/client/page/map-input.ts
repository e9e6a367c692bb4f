/** What the mouse and keys do on the map. */
import { asText } from "../../common/objects.ts";
import { controlled, targets, type Token, tokenLayer } from "../canvas.ts";
import { Actor } from "../documents/actor.ts";
import type { Point } from "../documents/grid.ts";
import type { Scene, WallDocument } from "../documents/scene.ts";
import { canvas } from "../globals.ts";
import { Hooks } from "../hooks.ts";
import { fromUuid } from "../packs.ts";
import { importCopy, me, world } from "../world.ts";
import { acceptDrops, closest, followDrag, getDragData, h } from "./dom.ts";
import { showHud } from "./hud.ts";
import { map, scenePoint, tokenElements } from "./map.ts";
import { dragSelected, isDragging, snap } from "./move.ts";
import { isMarking, markRegion } from "./region-tool.ts";
import { tellStage } from "./stage.ts";

const DOUBLE_CLICK_MS = 300;

function tokenAt(event: Event): Token | undefined {
  if (!tokenLayer.interactiveChildren) return undefined;
  return tokenLayer.get(closest(event, ".token")?.dataset.tokenId ?? "");
}

export function toggleTarget(token: Token, { shiftKey }: { shiftKey: boolean }): void {
  const isOneOfMany = !shiftKey && targets.size > 1;
  token.setTarget(isOneOfMany || !targets.has(token), { releaseOthers: !shiftKey });
}

export function targetHovered(event: KeyboardEvent): void {
  const [hovered] = [...tokenElements].find(([, element]) => element.matches(":hover")) ?? [];
  if (hovered) toggleTarget(hovered, event);
  else tokenLayer.setTargets([]);
}

export function deleteSelected(): void {
  const ids = [...controlled].map((token) => asText(token.id));
  if (me().isGM) void world.scenes.viewed?.deleteEmbeddedDocuments("Token", ids);
}

function onPress(scene: Scene, event: PointerEvent): void {
  if (isDragging || closest(event, "#token-hud, #hotbar, .region button")) return;
  const token = tokenAt(event);
  const door = scene.walls.get(closest(event, ".door")?.dataset.wallId ?? null);
  const isClaimed = closest(event, "#map") !== null && tellStage(scene, event);
  // In Foundry a token hears a click before the stage does, so claiming it comes too late.
  if (isClaimed && !token?.document.isOwner) return;
  if (door) return useDoor(door, event.button);
  if (event.button !== 0) return;
  showHud(null);
  if (isMarking()) dragBox(scene, event, (from, to) => markRegion(scene, from, to));
  else if (!token) {
    if (!event.shiftKey) tokenLayer.releaseAll();
    dragBox(scene, event, selectBetween);
  } else if (!token.document.isOwner) toggleTarget(token, event);
  else if (event.shiftKey && controlled.has(token)) token.release();
  else {
    token.control({ releaseOthers: !event.shiftKey && !controlled.has(token) });
    dragSelected(scene, event, () => token.control({ releaseOthers: !event.shiftKey }));
  }
}

export function listenToMap(board: HTMLElement): void {
  const { scenes } = world;
  board.addEventListener("pointerdown", (event) => scenes.viewed && onPress(scenes.viewed, event));
  map.addEventListener("pointermove", (event) => scenes.viewed && tellStage(scenes.viewed, event));

  map.addEventListener("dblclick", (event) => {
    const actor = tokenAt(event)?.actor;
    if (actor?.visible) void actor.sheet?.render({ force: true });
  });

  let last: { token?: Token; time: number } = { time: 0 };
  map.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    const token = tokenAt(event);
    const isDouble = token === last.token && event.timeStamp - last.time < DOUBLE_CLICK_MS;
    last = { token, time: event.timeStamp };
    if (token && isDouble) toggleTarget(token, event);
    showHud(token?.document.isOwner && !isDouble ? token : null);
  });

  acceptDrops(map, dropOnMap);
}

/** A click opens or closes a door, and the GM's right click locks or unlocks it. */
function useDoor(door: WallDocument, button: number): void {
  if (button === 0 && door.ds !== 2) void door.update({ ds: door.ds ? 0 : 1 });
  if (button === 2 && me().isGM && door.ds !== 1) void door.update({ ds: door.ds ? 0 : 2 });
}

function dragBox(scene: Scene, start: PointerEvent, onEnd: (a: Point, b: Point) => void): void {
  const box = document.body.appendChild(h("div.selection-box"));
  const stretch = (dx: number, dy: number): void => {
    const [left, top] = [start.clientX + Math.min(0, dx), start.clientY + Math.min(0, dy)];
    const size = `width: ${Math.abs(dx)}px; height: ${Math.abs(dy)}px`;
    box.style.cssText = `display: block; left: ${left}px; top: ${top}px; ${size}`;
  };
  followDrag(start, stretch, (end) => {
    box.remove();
    onEnd(scenePoint(scene, start), scenePoint(scene, end));
  });
}

function selectBetween(a: Point, b: Point): void {
  for (const token of tokenElements.keys()) {
    const { x, y } = token.center;
    const isInside = (x - a.x) * (x - b.x) < 0 && (y - a.y) * (y - b.y) < 0;
    if (isInside) token.control({ releaseOthers: false });
  }
}

async function dropOnMap(event: DragEvent): Promise<void> {
  const [scene, data] = [world.scenes.viewed, getDragData(event)];
  if (!scene || !data.type) return;
  const { x, y } = scenePoint(scene, event);
  if (!Hooks.call("dropCanvasData", canvas, { ...data, x, y }, event) || !me().isGM) return;
  const dropped = await fromUuid(asText(data.uuid));
  if (!(dropped instanceof Actor)) return;
  const actor = dropped.pack ? await importCopy(dropped) : dropped;
  if (!(actor instanceof Actor)) return;
  const half = scene.grid.size / 2;
  const corner = snap(scene, { x: x - half, y: y - half });
  const token = await actor.getTokenDocument({ ...corner });
  await scene.createEmbeddedDocuments("Token", [token.toObject()]);
}
