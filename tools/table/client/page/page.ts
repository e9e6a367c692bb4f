/** Puts the page together, and redraws it when the world changes. */
import { userIdOf, type WorldKind } from "../../common/protocol.ts";
import { query, welcome } from "../connection.ts";
import { followLink } from "../enrich.ts";
import { label } from "../i18n.ts";
import { utils } from "../utils.ts";
import { changes, me, stale, world } from "../world.ts";
import { showChatMode, startChat } from "./chat.ts";
import { actorList, itemList, journalList } from "./directories.ts";
import { closest, h, icon, iconButton, trustedHtml } from "./dom.ts";
import { drawHotbar, hotbar } from "./hotbar.ts";
import { drawHud } from "./hud.ts";
import { onKeyDown } from "./keyboard.ts";
import { listenToMap } from "./map-input.ts";
import { drawScene, drawTokens, map } from "./map.ts";
import { notificationList } from "./notifications.ts";
import { regionButton } from "./region-tool.ts";
import { SceneConfig } from "./scene-config.ts";
import { SettingsConfig } from "./settings-window.ts";
import { popouts } from "./sidebar-tab.ts";
import { sidebar, startSidebar } from "./sidebar.ts";
import { tracker } from "./tracker.ts";

const HELP = "Click selects · T targets · double-click opens the sheet · right-click for more";

export async function showPage(): Promise<void> {
  setTheme(query.get("theme") === "light");
  document.title = `${me().name} · ${welcome.manifest.title} practice table`;
  const caption = trustedHtml(utils.cleanHTML(welcome.world.caption)).textContent;
  const board = h(
    "main",
    { id: "board" },
    caption && h("p", { id: "caption" }, icon("hand-pointer"), caption),
    h("div.stage", {}, map),
    h("p.help", {}, HELP),
    hotbar,
  );
  document.body.append(drawHeader(), popouts, board, sidebar.element, notificationList);
  listenToMap(board);
  addEventListener("keydown", onKeyDown);
  addEventListener("pointerover", showTooltip);
  addEventListener("click", followLink);
  stale.add("all");
  redraw();
  startSidebar();
  changes.addEventListener("change", scheduleRedraw);
  await startChat();
}

function redraw(): void {
  const due = new Set(stale);
  stale.clear();
  const isDue = (...kinds: (WorldKind | "selection")[]): boolean =>
    due.has("all") || kinds.some((kind) => due.has(kind));
  if (isDue("Scene", "User")) drawScene();
  if (isDue("Scene", "User", "Combat", "Actor", "selection")) drawTokens();
  drawHud();
  if (isDue("Combat", "Scene", "Actor")) tracker.render();
  if (isDue("Actor")) actorList.render();
  if (isDue("Item")) itemList.render();
  if (isDue("JournalEntry")) journalList.render();
  drawHotbar();
  showChatMode();
}

let isRedrawDue = false;

function scheduleRedraw(): void {
  if (isRedrawDue) return;
  isRedrawDue = true;
  // Replacing a button between its press and its release would swallow the click.
  const isPressed = document.querySelector(":is(#sidebar, #popouts, #token-hud):active") !== null;
  const run = (): void => {
    isRedrawDue = false;
    if (isPressed) scheduleRedraw();
    else redraw();
  };
  // A card makes several writes at once, and one redraw does for them all.
  if (isPressed || !stale.has("selection")) setTimeout(run, 30);
  else queueMicrotask(run);
}

function setTheme(isLight: boolean): void {
  document.body.classList.toggle("theme-light", isLight);
  document.body.classList.toggle("theme-dark", !isLight);
}

function drawHeader(): HTMLElement {
  const links = ["gm", "player"]
    .filter((key) => userIdOf(key) !== me().id)
    .map((key) => {
      const name = world.users.get(userIdOf(key))?.name;
      return h("a", { href: `game?user=${key}`, target: "_blank" }, `Open as ${name}`);
    });
  const settings = new SettingsConfig();
  const switchTheme = (): void => setTheme(document.body.classList.contains("theme-dark"));
  return h(
    "header",
    { id: "table-header" },
    h("h1", {}, welcome.manifest.title),
    h(
      "span.disclaimer",
      {},
      `Practice table: a stand-in for Foundry VTT v${welcome.generation}, not Foundry itself`,
    ),
    h("strong.user", {}, icon("user"), me().name),
    ...links,
    ...(me().isGM ? drawSceneTools() : []),
    iconButton("circle-half-stroke", "Switch theme", switchTheme),
    iconButton("gear", "Settings", () => settings.render({ force: true })),
  );
}

function drawSceneTools(): HTMLElement[] {
  const document = world.scenes.viewed;
  if (!document) return [];
  const config = new SceneConfig({ document });
  return [regionButton, iconButton("map", "Configure scene", () => config.render({ force: true }))];
}

/** Tooltips are left to the browser. */
function showTooltip(event: Event): void {
  const element = closest(event, "[data-tooltip], [data-tooltip-text]");
  if (!element) return;
  const { tooltip, tooltipText } = element.dataset;
  element.title = tooltipText ?? label(tooltip || (element.ariaLabel ?? ""));
}
