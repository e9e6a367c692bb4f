import type { Point } from "../rules/grid/types.ts";

export function targetedTokens(): TokenDocument.Implementation[] {
  return [...game.user.targets].map((token) => token.document);
}

export function toggleTokenTarget(token: TokenDocument.Implementation): void {
  token.object?.setTarget(!targetedTokens().includes(token), { releaseOthers: false });
}

export function selectedTokens(): TokenDocument.Implementation[] {
  return canvas.ready ? (canvas.tokens?.controlled.map((token) => token.document) ?? []) : [];
}

/** The tokens on the viewed scene that this user can see. */
export function visibleTokens(): TokenDocument.Implementation[] {
  return canvas.scene?.tokens.filter((token) => token.object?.visible ?? false) ?? [];
}

export function floatOverTokens(actor: Actor.Implementation, words: string, color: string): void {
  if (!canvas.ready) return;
  // An actor's unlinked tokens have hit points of their own.
  for (const token of actor.getActiveTokens(!actor.isToken)) {
    const isSecret =
      token.document.disposition === CONST.TOKEN_DISPOSITIONS.SECRET && !actor.isOwner;
    if (!token.visible || isSecret) continue;
    const style = { fontSize: 36, fill: color, stroke: 0x000000, strokeThickness: 4, jitter: 0.25 };
    void canvas.interface?.createScrollingText(token.center, words, style);
  }
}

/** The token that this user can see at a point of the viewed scene, given in pixels. */
export function tokenAt({ x, y }: Point): TokenDocument.Implementation | undefined {
  const size = canvas.scene?.grid.size ?? 0;
  return visibleTokens().findLast(
    (token) =>
      x >= token.x &&
      x < token.x + token.width * size &&
      y >= token.y &&
      y < token.y + token.height * size,
  );
}

/** Lights up these squares of the viewed scene, in place of whatever the layer had. */
export function highlight(layer: string, squares: Point[], color: number): void {
  const [grid, size] = canvas.ready ? [canvas.interface?.grid, canvas.scene?.grid.size] : [];
  if (!grid || !size) return;
  grid.addHighlightLayer(layer);
  grid.clearHighlightLayer(layer);
  for (const { x, y } of squares)
    grid.highlightPosition(layer, { x: x * size, y: y * size, color, alpha: 0.25 });
}
