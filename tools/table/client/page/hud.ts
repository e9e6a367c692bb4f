/** The controls that a right click puts around a token. */
import { targets, type Token } from "../canvas.ts";
import { CONFIG } from "../config.ts";
import { positionOf } from "../documents/movement.ts";
import { Hooks } from "../hooks.ts";
import { label } from "../i18n.ts";
import { strict } from "../strict.ts";
import { me } from "../world.ts";
import { h, iconButton } from "./dom.ts";
import { map, putAt, tokenElements } from "./map.ts";

let shown: Token | null = null;
let isPaletteOpen = false;

export function showHud(token: Token | null): void {
  shown = token;
  isPaletteOpen = false;
  drawHud();
}

export function drawHud(): void {
  const old = document.getElementById("token-hud");
  const token = shown;
  if (token && old?.querySelector("input:focus")) return;
  old?.remove();
  const style = token && tokenElements.get(token)?.style;
  if (!token || !style) return;

  const { document: doc } = token;
  const control = (
    name: string,
    text: string,
    isOn: boolean,
    onClick: () => unknown,
  ): HTMLElement => iconButton(name, text, onClick, isOn ? "control-icon.active" : "control-icon");
  const togglePalette = (): void => {
    isPaletteOpen = !isPaletteOpen;
    drawHud();
  };
  const position = positionOf(doc._source);
  const { elevation } = position;
  const isTarget = targets.has(token);
  const element = h(
    "div.placeable-hud",
    { id: "token-hud", style: `width: ${style.width}; height: ${style.height}` },
    h(
      "div.col.left",
      {},
      numberInput("elevation", "Elevation", elevation, (value, isDelta) =>
        doc.update({ elevation: isDelta ? elevation + value : value }),
      ),
      control("bullseye", "Target", isTarget, () =>
        token.setTarget(!isTarget, { releaseOthers: false }),
      ),
    ),
    h("div.col.middle", {}, barInput(token, "bar2"), barInput(token, "bar1")),
    h(
      "div.col.right",
      {},
      me().isGM &&
        control("eye-slash", "Hide", doc.hidden, () => doc.update({ hidden: !doc.hidden })),
      control("person-rays", "Status effects", isPaletteOpen, togglePalette),
      me().isGM &&
        control("shield-halved", "Toggle combat", doc.inCombat, () => doc.toggleCombatant()),
      isPaletteOpen && palette(token),
    ),
  );
  putAt(element, position);
  map.append(element);
  const hud = { document: doc, object: token, actor: token.actor, element };
  Hooks.callAll("renderTokenHUD", strict("hud", { ...hud, close: () => showHud(null) }), element);
}

/** Takes a new value such as 12, or a change such as -5 or +3. */
function numberInput(
  name: string,
  text: string,
  value: number,
  save: (value: number, isDelta: boolean) => unknown,
): HTMLElement {
  const input = h("input", { type: "text", name, value, "aria-label": text, title: text });
  input.addEventListener("change", () => {
    const typed = String(Reflect.get(input, "value")).trim();
    input.blur();
    if (/^[+-]?\d+(\.\d+)?$/.test(typed)) save(Number(typed), /^[+-]/.test(typed));
  });
  return h(`div.attribute.${name}`, {}, input);
}

function barInput({ document, actor }: Token, name: "bar1" | "bar2"): HTMLElement {
  const bar = document.getBarAttribute(name);
  if (!bar) return h("div");
  return numberInput(name, bar.attribute, bar.value, (value, isDelta) =>
    actor?.modifyTokenAttribute(bar.attribute, value, isDelta, true),
  );
}

function palette({ actor }: Token): HTMLElement {
  const offered = CONFIG.statusEffects.filter(({ hud }) => hud !== false);
  const buttons = offered.map(({ id, name, img }) =>
    h(`img.effect-control.${actor?.statuses.has(id) ? "active" : ""}`, {
      src: img,
      alt: label(name),
      "data-tooltip": name,
      "data-status-id": id,
      onclick: () => actor?.toggleStatusEffect(id),
    }),
  );
  return h("div.palette.status-effects", {}, ...buttons);
}
