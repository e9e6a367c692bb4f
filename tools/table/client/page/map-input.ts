/** What the mouse and keys do on the map. */
import { asText } from "../../shared/objects.ts";
import { controlled, targets, tokenLayer, type Token } from "../canvas.ts";
import { classOf } from "../config.ts";
import { Actor } from "../documents/actor.ts";
import type { Scene } from "../documents/scene.ts";
import { fromUuid } from "../packs.ts";
import { me, world } from "../world.ts";
import { acceptDrops, closest, followDrag, getDragData, h } from "./dom.ts";
import { showHud } from "./hud.ts";
import { map, scenePoint, tokenElements, type Point } from "./map.ts";

const DOUBLE_CLICK_MS = 300;

function tokenAt(event: Event): Token | undefined {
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

export function listenToMap(board: HTMLElement): void {
  board.addEventListener("pointerdown", (event) => {
    const scene = world.scenes.viewed;
    if (!scene || event.button !== 0 || closest(event, "#token-hud, #hotbar")) return;
    showHud(null);
    const token = tokenAt(event);
    if (!token) selectByBox(event);
    else if (!token.document.isOwner) toggleTarget(token, event);
    else if (event.shiftKey && controlled.has(token)) token.release();
    else {
      token.control({ releaseOthers: !event.shiftKey && !controlled.has(token) });
      dragSelected(scene, token, event);
    }
  });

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

  acceptDrops(map, dropActor);
}

/** The nearest square at which a token stays on the map. */
function snap(scene: Scene, { x, y }: Point, token: { width: number; height: number }): Point {
  const { sceneX, sceneY, size } = scene.dimensions;
  const fit = (value: number, start: number, room: number): number =>
    Math.max(start, Math.min(Math.round(value / size) * size, start + room));
  return {
    x: fit(x, sceneX, scene.width - token.width * size),
    y: fit(y, sceneY, scene.height - token.height * size),
  };
}

function dragSelected(scene: Scene, pressed: Token, start: PointerEvent): void {
  const shift = (translate: string): void => {
    for (const token of controlled)
      tokenElements.get(token)?.style.setProperty("translate", translate);
  };
  const drop = (dx: number, dy: number): void => {
    shift("");
    if (Math.hypot(dx, dy) < 5) return pressed.control({ releaseOthers: !start.shiftKey });
    const scale = scene.width / map.clientWidth;
    const moves = [...controlled].map(({ id, document }) => ({
      _id: id,
      ...snap(scene, { x: document.x + dx * scale, y: document.y + dy * scale }, document),
    }));
    void scene.updateEmbeddedDocuments("Token", moves);
  };
  followDrag(start, (dx, dy) => shift(`${dx}px ${dy}px`), drop);
}

function selectByBox(start: PointerEvent): void {
  if (!start.shiftKey) tokenLayer.releaseAll();
  const box = document.body.appendChild(h("div.selection-box"));
  const stretch = (dx: number, dy: number): void => {
    const [left, top] = [start.clientX + Math.min(0, dx), start.clientY + Math.min(0, dy)];
    const size = `width: ${Math.abs(dx)}px; height: ${Math.abs(dy)}px`;
    box.style.cssText = `display: block; left: ${left}px; top: ${top}px; ${size}`;
  };
  followDrag(start, stretch, () => {
    const area = box.getBoundingClientRect();
    box.remove();
    for (const [token, element] of tokenElements) {
      const { left, top, width, height } = element.getBoundingClientRect();
      const [x, y] = [left + width / 2, top + height / 2];
      const isInside = x > area.left && x < area.right && y > area.top && y < area.bottom;
      if (isInside) token.control({ releaseOthers: false });
    }
  });
}

async function dropActor(event: DragEvent): Promise<void> {
  const scene = world.scenes.viewed;
  if (!scene || !me().isGM) return;
  const { x, y } = scenePoint(scene, event);
  const dropped = await fromUuid(asText(getDragData(event).uuid));
  if (!(dropped instanceof Actor)) return;
  const actor = dropped.pack ? await classOf("Actor").create(dropped.toObject()) : dropped;
  if (!(actor instanceof Actor)) return;
  const half = scene.grid.size / 2;
  const corner = snap(scene, { x: x - half, y: y - half }, { width: 1, height: 1 });
  const token = await actor.getTokenDocument({ ...corner });
  await scene.createEmbeddedDocuments("Token", [token.toObject()]);
}
