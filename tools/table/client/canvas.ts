/** Tokens as things on the map: what this tab has selected and targeted. */
import { CONFIG } from "./config.ts";
import type { Actor } from "./documents/actor.ts";
import type { TokenDocument } from "./documents/token.ts";
import { Hooks } from "./hooks.ts";
import { strict } from "./strict.ts";
import { announceChange, me, world } from "./world.ts";

export const controlled = new Set<Token>();
export const targets = new Set<Token>();

export class Token {
  readonly document: TokenDocument;

  constructor(document: TokenDocument) {
    this.document = document;
  }
  get id(): string | null {
    return this.document.id;
  }
  get name(): string {
    return this.document.name;
  }
  get actor(): Actor | null {
    return this.document.actor;
  }
  get visible(): boolean {
    const { document } = this;
    if (me().isGM || document.hidden) return me().isGM;
    const { tokenVision, tokens, walls } = document.parent;
    const sees = (eye: TokenDocument): boolean =>
      eye.isOwner &&
      eye.sight.enabled &&
      !eye.actor?.statuses.has(CONFIG.specialStatusEffects.BLIND) &&
      !walls.some((wall) => wall.hides(eye, document));
    return !tokenVision || document.isOwner || tokens.some(sees);
  }
  get center(): { x: number; y: number } {
    return this.document.getCenterPoint();
  }

  control({ releaseOthers = true } = {}): void {
    if (releaseOthers) for (const other of controlled) if (other !== this) other.release();
    if (!this.document.isOwner || controlled.has(this)) return;
    controlled.add(this);
    Hooks.callAll("controlToken", this, true);
    announceChange("selection");
  }

  release(): void {
    if (!controlled.delete(this)) return;
    Hooks.callAll("controlToken", this, false);
    announceChange("selection");
  }

  setTarget(targeted = true, { releaseOthers = true } = {}): void {
    for (const other of releaseOthers ? targets : []) {
      if (other !== this) other.setTarget(false, { releaseOthers: false });
    }
    if (targets.has(this) === targeted) return;
    if (targeted) targets.add(this);
    else targets.delete(this);
    Hooks.callAll("targetToken", me(), this, targeted);
    announceChange("selection");
  }
}

const placeables = new WeakMap<TokenDocument, Token>();

export function placeableOf(document: TokenDocument): Token {
  const token = placeables.get(document) ?? strict("token", new Token(document));
  placeables.set(document, token);
  return token;
}

export const tokenLayer = {
  get controlled(): Token[] {
    return [...controlled];
  },
  get placeables(): Token[] {
    return world.scenes.viewed?.tokens.map(placeableOf) ?? [];
  },
  interactiveChildren: true,
  get: (id: string): Token | undefined => tokenLayer.placeables.find((token) => token.id === id),
  releaseAll: (): void => controlled.forEach((token) => token.release()),
  setTargets(ids: Iterable<string | null>): void {
    const wanted = new Set(ids);
    for (const token of tokenLayer.placeables) {
      token.setTarget(wanted.has(token.id), { releaseOthers: false });
    }
  },
};
