/** canvas.stage and canvas.interface.grid: what a system needs to let a user pick a point. */
import { asText, type Data } from "../../common/objects.ts";
import type { Point } from "../documents/grid.ts";
import type { Scene } from "../documents/scene.ts";
import { guarded } from "../hooks.ts";
import { strict } from "../strict.ts";
import { world } from "../world.ts";
import { h } from "./dom.ts";
import { cssColor, map, putAt, scenePoint } from "./map.ts";

type Listener = (event: object) => unknown;

const listeners = strict<Record<string, Listener[]>>("canvas.stage's events", {
  pointermove: [],
  pointerdown: [],
  rightdown: [],
});

export const stage = strict("canvas.stage", {
  on: (name: string, listener: Listener): void => void listeners[name]?.push(listener),
  off(name: string, listener?: Listener): void {
    if (!listener) throw new Error("Without a listener, off would remove Foundry's own as well.");
    listeners[name] = listeners[name]?.filter((other) => other !== listener) ?? [];
  },
});

/** Tells the stage's listeners, and says whether one of them claimed the event. */
export function tellStage(scene: Scene, original: PointerEvent): boolean {
  let isClaimed = false;
  const event = strict("event", {
    button: original.button,
    stopPropagation: () => void (isClaimed = true),
    getLocalPosition(layer: unknown): Point {
      if (!layer) throw new Error("getLocalPosition needs a layer.");
      return scenePoint(scene, original);
    },
  });
  const isRightDown = original.type === "pointerdown" && original.button === 2;
  for (const name of isRightDown ? ["pointerdown", "rightdown"] : [original.type]) {
    for (const listener of [...(listeners[name] ?? [])]) guarded(() => listener(event));
  }
  return isClaimed;
}

const layers = new Map<string, HTMLElement>();

export const highlights = strict("canvas.interface.grid", {
  addHighlightLayer(name: string): void {
    if (!layers.has(name)) layers.set(name, map.appendChild(h("div.layer")));
  },
  clearHighlightLayer: (name: string): void => layers.get(name)?.replaceChildren(),
  destroyHighlightLayer(name: string): void {
    layers.get(name)?.remove();
    layers.delete(name);
  },
  highlightPosition(name: string, options: Point & Data): void {
    const { x, y, color = 0x33bbff, border, alpha = 0.25 } = options;
    const [layer, scene] = [layers.get(name), world.scenes.viewed];
    if (!layer) throw new Error(`The highlight layer "${asText(name)}" has not been added.`);
    if (!scene?.grid.isSquare) throw new Error("The practice table highlights only squares.");
    const { sceneX, sceneY, size } = scene.dimensions;
    const square = `${(x - sceneX) / size},${(y - sceneY) / size}`;
    if (layer.querySelector(`[data-square="${square}"]`)) return;
    const element = layer.appendChild(h("div.highlight", { "data-square": square }));
    putAt(element, { x, y });
    element.style.background = `rgb(from ${cssColor(color)} r g b / ${Number(alpha)})`;
    element.style.borderColor = cssColor(border);
  },
});
