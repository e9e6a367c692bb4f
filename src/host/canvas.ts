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
  for (const token of actor.getActiveTokens()) {
    if (!token.visible) continue;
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
