import type { Point } from "../rules/grid/types.ts";

const LAYER = "blaster-blade-area";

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
    const click = (event: PIXI.FederatedPointerEvent): void =>
      finish(event.button === 0 ? squaresAt(event) : null);
    const key = (event: KeyboardEvent): void => {
      if (event.key !== "Escape") return;
      event.stopPropagation();
      finish(null);
    };
    const finish = (point: Point | null): void => {
      stage.off("pointermove", hover);
      stage.off("pointerdown", click);
      window.removeEventListener("keydown", key, { capture: true });
      grid.destroyHighlightLayer(LAYER);
      if (canvas.tokens) canvas.tokens.interactiveChildren = wasInteractive;
      resolve(point);
    };
    grid.addHighlightLayer(LAYER);
    // A token would take the click for itself.
    if (canvas.tokens) canvas.tokens.interactiveChildren = false;
    stage.on("pointermove", hover);
    stage.on("pointerdown", click);
    window.addEventListener("keydown", key, { capture: true });
  });
}
