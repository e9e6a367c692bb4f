/** How one token looks on the map. */
import { getProperty } from "../../common/objects.ts";
import { controlled, targets, type Token } from "../canvas.ts";
import { CONST } from "../config.ts";
import type { ActiveEffect } from "../documents/effect.ts";
import type { TokenDocument } from "../documents/token.ts";
import { world } from "../world.ts";
import { fillIfChanged, h } from "./dom.ts";

export function drawToken(token: Token, element: HTMLElement): void {
  const { document } = token;
  const { combatant } = document;
  const states = {
    token: true,
    controlled: controlled.has(token),
    targeted: targets.has(token),
    unseen: document.hidden,
    defeated: !!combatant?.isDefeated,
    acting: combatant === world.combats.viewed?.combatant,
  };
  for (const [name, isOn] of Object.entries(states)) element.classList.toggle(name, isOn);
  const { id: tokenId, name, disposition, width, height, texture } = document;
  Object.assign(element.dataset, { tokenId, name, disposition });
  element.style.width = `calc(${width} * var(--square))`;
  element.style.height = `calc(${height} * var(--square))`;

  const elevation = Number(document._source.elevation);
  const effects = token.actor?.temporaryEffects ?? [];
  const overlay = effects.find((effect) => getProperty(effect.flags, "core.overlay"));
  fillIfChanged(
    element,
    h("img.portrait", { src: texture.src ?? "icons/svg/mystery-man.svg", alt: "" }),
    overlay && h("div.overlay", {}, drawStatus(overlay)),
    h("div.statuses", {}, ...effects.filter((effect) => effect !== overlay).map(drawStatus)),
    drawBar(document, "bar1"),
    drawBar(document, "bar2"),
    elevation !== 0 && h("span.elevation", {}, `${elevation} ${document.parent.grid.units}`),
    h("span.nameplate", {}, name),
  );
}

function drawStatus({ img, name, statuses }: ActiveEffect): HTMLElement {
  return h("img", { src: img, alt: name, "data-status-id": [...statuses].join(" ") });
}

function drawBar(token: TokenDocument, which: "bar1" | "bar2"): HTMLElement | null {
  const { NONE, HOVER, ALWAYS } = CONST.TOKEN_DISPLAY_MODES;
  const mode = token.displayBars;
  const isShown = mode === ALWAYS || mode === HOVER || (mode !== NONE && token.isOwner);
  const bar = token.getBarAttribute(which);
  if (!bar?.max || !isShown) return null;
  const share = Math.max(0, Math.min(1, bar.value / bar.max));
  return h(`div.bar.${which}`, { style: `--share: ${share}`, "data-value": bar.value });
}
