import type { Point } from "../rules/grid/types.ts";

const LAYER = "blaster-blade-area";
/** In pixels. */
const LONGEST_CLICK = 5;

export interface Highlight {
  squares: Point[];
  color: number;
}

export function canPointAt(scene: string | null): boolean {
  return canvas.ready && canvas.scene?.id === scene;
}

/**
 * Follows the pointer over the map, in squares, and lights up what `show` gives back. Resolves to
 * where the user clicked, or to null for a right click or Escape.
 */
export function pointAtMap(show: (pointer: Point) => Highlight[]): Promise<Point | null> {
  const [stage, grid, size] = [canvas.stage, canvas.interface?.grid, canvas.scene?.grid.size];
  if (!stage || !grid || !size) return Promise.resolve(null);
  const squaresAt = (event: PIXI.FederatedPointerEvent): Point => {
    const { x, y } = event.getLocalPosition(grid);
    return { x: x / size, y: y / size };
  };

  const wasInteractive = canvas.tokens?.interactiveChildren ?? true;
  return new Promise((resolve) => {
    const hover = (event: PIXI.FederatedPointerEvent): void => {
      grid.clearHighlightLayer(LAYER);
      // A square takes the first colour that it is given.
      for (const { squares, color } of show(squaresAt(event))) {
        for (const { x, y } of squares)
          grid.highlightPosition(LAYER, { x: x * size, y: y * size, color, alpha: 0.4 });
      }
    };
    const click = (event: PIXI.FederatedPointerEvent): void => {
      if (event.button === 0) finish(squaresAt(event));
    };
    // A drag with the right button pans the map, and only a click gives up.
    let pressed: PointerEvent | undefined;
    const press = (event: PointerEvent): void => void (pressed = event);
    const release = ({ button, clientX, clientY }: PointerEvent): void => {
      const moved = pressed
        ? Math.hypot(clientX - pressed.clientX, clientY - pressed.clientY)
        : Infinity;
      if (button === 2 && moved < LONGEST_CLICK) finish(null);
    };
    const listening = new AbortController();
    const key = (event: KeyboardEvent): void => {
      if (event.key !== "Escape") return;
      event.stopPropagation();
      finish(null);
    };
    const finish = (point: Point | null): void => {
      stage.off("pointermove", hover);
      stage.off("pointerdown", click);
      listening.abort();
      grid.destroyHighlightLayer(LAYER);
      if (canvas.tokens) canvas.tokens.interactiveChildren = wasInteractive;
      resolve(point);
    };
    grid.addHighlightLayer(LAYER);
    // A token would take the click for itself.
    if (canvas.tokens) canvas.tokens.interactiveChildren = false;
    stage.on("pointermove", hover);
    stage.on("pointerdown", click);
    const options = { capture: true, signal: listening.signal };
    window.addEventListener("keydown", key, options);
    window.addEventListener("pointerdown", press, options);
    window.addEventListener("pointerup", release, options);
  });
}
