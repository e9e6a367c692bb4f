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
