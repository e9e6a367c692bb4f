/** Starts a tab: loads the system, then takes it through Foundry's lifecycle. */
import { WORLD_KINDS, type ServerMessage } from "../common/protocol.ts";
import { tokenLayer } from "./canvas.ts";
import { classOf, CONFIG } from "./config.ts";
import { listen, send, setDelay, welcome } from "./connection.ts";
import { Collection } from "./data/collection.ts";
import { applyWrite, loadWorld } from "./documents/news.ts";
import { activeUserIds } from "./documents/user.ts";
import { canvas, game, installGlobals, ui } from "./globals.ts";
import { guarded, Hooks } from "./hooks.ts";
import { i18n, loadTranslations } from "./i18n.ts";
import { packs } from "./packs.ts";
import { chat } from "./page/chat.ts";
import { createScrollingText } from "./page/map.ts";
import { notifications } from "./page/notifications.ts";
import { showPage } from "./page/page.ts";
import { sidebar } from "./page/sidebar.ts";
import { highlights, stage } from "./page/stage.ts";
import { tracker } from "./page/tracker.ts";
import { allowWorldSettings, applySetting, keybindings, settings } from "./settings.ts";
import { assertJson, strict } from "./strict.ts";
import { announceChange, me, world } from "./world.ts";
import { asList } from "../common/objects.ts";

const { manifest, generation, userId } = welcome;
const socketListeners: ((payload: unknown, senderId: string) => void)[] = [];

function checkEvent(event: string): void {
  if (manifest.socket && event === `system.${manifest.id}`) return;
  throw new Error(`Only "system.${manifest.id}" is relayed, and only with "socket": true.`);
}

const socket = {
  on(event: string, listener: (typeof socketListeners)[number]): void {
    checkEvent(event);
    socketListeners.push(listener);
  },
  emit(event: string, payload: unknown = null): void {
    checkEvent(event);
    assertJson(payload, "The socket message");
    send({ is: "emit", event, payload });
  },
};

function receive(message: ServerMessage): void {
  if (message.is === "written") applyWrite(message);
  else if (message.is === "setting") applySetting(message.key, message.value, message.userId);
  else if (message.is === "emit") {
    for (const listener of socketListeners)
      guarded(() => listener(message.payload, message.userId));
  } else if (message.is === "presence") {
    if (message.active) activeUserIds.add(message.userId);
    else activeUserIds.delete(message.userId);
    Hooks.callAll("userConnected", world.users.get(message.userId), message.active);
    announceChange();
  }
}

function init(): void {
  Object.assign(game, {
    ready: false,
    userId,
    dice3d: undefined,
    version: `${generation} (practice table)`,
    modules: strict("game.modules", new Collection()),
    system: strict("game.system", { ...manifest, api: undefined }),
    release: strict("game.release", { generation }),
    i18n: strict("game.i18n", i18n),
    settings: strict("game.settings", settings),
    keybindings: strict("game.keybindings", keybindings),
    socket: strict("game.socket", socket),
    clipboard: strict("game.clipboard", {
      copyPlainText: (text: string) => navigator.clipboard.writeText(text),
    }),
  });
  canvas.ready = false;
  Hooks.callAll("init");
  for (const kind of [...WORLD_KINDS, "Combatant", "RegionBehavior"] as const) {
    for (const type of Object.keys(CONFIG[kind].dataModels)) {
      if (classOf(kind).TYPES.includes(type)) continue;
      console.error(`The ${kind} type "${type}" has a model but is not in documentTypes.`);
    }
  }
}

function setup(): void {
  for (const [name, collection] of Object.entries({ ...world, packs })) {
    game[name] = strict(`game.${name}`, collection);
  }
  game.time = strict("game.time", {
    get worldTime() {
      return settings.get("core", "time");
    },
  });
  Object.defineProperties(game, { user: { get: me }, combat: { get: () => world.combats.viewed } });
  loadWorld();
  Hooks.callAll("setup");
}

async function ready(): Promise<void> {
  Object.assign(ui, {
    chat,
    sidebar,
    combat: tracker,
    notifications: strict("ui.notifications", notifications),
  });
  const layers = {
    stage,
    tokens: strict("canvas.tokens", tokenLayer),
    interface: strict("canvas.interface", { createScrollingText, grid: highlights }),
  };
  for (const [name, layer] of Object.entries(layers)) {
    Object.defineProperty(canvas, name, { get: () => world.scenes.viewed && layer });
  }
  Object.defineProperties(canvas, {
    ready: { get: () => !!world.scenes.viewed },
    scene: { get: () => world.scenes.viewed ?? null },
    grid: { get: () => world.scenes.viewed?.grid ?? null },
  });
  if (generation === 14) {
    const ground = (): unknown => asList(world.scenes.viewed?._source.levels)[0]?._id;
    Object.defineProperty(canvas, "level", {
      get: () => ({ id: ground(), elevation: { base: 0 } }),
    });
  }
  await showPage();
  allowWorldSettings();
  game.ready = true;
  Hooks.callAll("ready");
  listen(receive, () => {
    notifications.error("The table has stopped. Start it again, then reload.", { permanent: true });
  });
}

addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  console.error(event.reason);
});

installGlobals();
Object.assign(globalThis, { practiceTable: { setDelay } });
for (const file of manifest.esmodules ?? []) {
  await import(/* @vite-ignore */ new URL(`systems/${manifest.id}/${file}`, location.href).href);
}
init();
await loadTranslations();
Hooks.callAll("i18nInit");
setup();
await ready();
document.body.dataset.ready = "true";
