/** game.settings and game.keybindings. */
import { asData, deepClone, isSame, type Data } from "../common/objects.ts";
import type { ApplicationV2 } from "./apps/application.ts";
import { ask, welcome } from "./connection.ts";
import { guarded, Hooks } from "./hooks.ts";
import { assertJson } from "./strict.ts";
import { announceChange } from "./world.ts";

export interface Setting {
  name?: string;
  hint?: string;
  scope?: string;
  config?: boolean;
  type?: unknown;
  default?: unknown;
  choices?: Record<string, string>;
  range?: { min: number; max: number; step?: number };
  requiresReload?: boolean;
  onChange?: (value: unknown) => void;
}

interface Menu {
  name: string;
  label: string;
  hint?: string;
  restricted?: boolean;
  type: new () => ApplicationV2;
}

interface Keybinding {
  editable?: { key: string; modifiers?: string[] }[];
  restricted?: boolean;
  onDown?: (context: Data) => unknown;
}

export const registered = new Map<string, Setting>();
export const menus: Menu[] = [];
export const bindings: Keybinding[] = [];
const worldValues = welcome.world.settings;
let isWorldWritable = false;
export const allowWorldSettings = (): void => void (isWorldWritable = true);

function settingOf(id: string): Setting {
  const setting = registered.get(id);
  if (!setting) throw new Error(`"${id}" is not a registered setting.`);
  return setting;
}

/** Users share one browser here, where in life each has their own. */
const storageKey = (id: string): string => `${welcome.userId}.${id}`;

function cast({ type }: Setting, value: unknown): unknown {
  if (type === String) return String(value);
  if (type === Number) return Number(value);
  return type === Boolean ? Boolean(value) : deepClone(value);
}

export function readSetting(id: string): unknown {
  const setting = settingOf(id);
  const stored: unknown =
    setting.scope === "world"
      ? worldValues[id]
      : JSON.parse(localStorage.getItem(storageKey(id)) ?? "null");
  return cast(setting, stored ?? setting.default);
}

export async function writeSetting(id: string, given: unknown): Promise<unknown> {
  const setting = settingOf(id);
  const value = cast(setting, given);
  assertJson(value, id);
  if (setting.choices && !Object.hasOwn(setting.choices, String(value))) {
    throw new Error(`"${String(value)}" is not a choice of ${id}.`);
  }
  if (setting.scope === "world") {
    if (!isWorldWritable) throw new Error(`${id} cannot be set before the game is ready.`);
    if (isSame(worldValues[id], value)) return value;
    await ask((request) => ({ is: "setting", request, key: id, value }));
  } else {
    localStorage.setItem(storageKey(id), JSON.stringify(value));
    guarded(() => setting.onChange?.(value));
    announceChange();
  }
  return value;
}

export function applySetting(key: string, value: unknown, userId: string): void {
  const isNew = !(key in worldValues);
  worldValues[key] = value;
  guarded(() => registered.get(key)?.onChange?.(readSetting(key)));
  // The first write of a setting creates its document, so it fires no updateSetting.
  if (isNew) Hooks.callAll("createSetting", { key, value }, {}, userId);
  else Hooks.callAll("updateSetting", { key, value }, { value }, {}, userId);
  announceChange();
}

export const settings = {
  register: (scope: string, key: string, setting: Setting): void =>
    void registered.set(`${scope}.${key}`, setting),
  registerMenu: (...[, , menu]: [string, string, Menu]): void => void menus.push(menu),
  get: (scope: string, key: string): unknown => readSetting(`${scope}.${key}`),
  set: (scope: string, key: string, value: unknown) => writeSetting(`${scope}.${key}`, value),
};

export const keybindings = {
  register: (...[, , binding]: [string, string, Keybinding]): void => void bindings.push(binding),
};

/** Who sees a message: each generation has its own name for the setting and for its values. */
export const MODES: { key: string; choices: Record<string, string> } =
  welcome.generation === 13
    ? {
        key: "rollMode",
        choices: { publicroll: "Public", gmroll: "To GM", blindroll: "Blind", selfroll: "Self" },
      }
    : {
        key: "messageMode",
        choices: {
          public: "Public",
          gm: "To GM",
          blind: "Blind",
          self: "Self",
          ic: "In character",
        },
      };

const [publicMode] = Object.keys(MODES.choices);
settings.register("core", MODES.key, { type: String, choices: MODES.choices, default: publicMode });
settings.register("core", "gridDiagonals", {
  scope: "world",
  type: Number,
  default: asData(welcome.manifest.grid).diagonals ?? 0,
});
settings.register("core", "time", { scope: "world", type: Number, default: 0 });
