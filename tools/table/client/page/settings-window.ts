/** The window in which a user changes the system's settings. */
import type { Data } from "../../common/objects.ts";
import { ApplicationV2 } from "../apps/application.ts";
import { DialogV2 } from "../apps/dialog.ts";
import type { FormDataExtended } from "../apps/form-data.ts";
import { label } from "../i18n.ts";
import { menus, readSetting, registered, writeSetting, type Setting } from "../settings.ts";
import { me } from "../world.ts";
import { button, formGroup, h, select, submitButton } from "./dom.ts";

export class SettingsConfig extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "settings-config",
    tag: "form",
    position: { width: 560 },
    window: { title: "Settings", icon: "fa-solid fa-gear", contentClasses: ["standard-form"] },
    form: { handler: save, closeOnSubmit: true },
  };

  override _renderHTML(): Node[] {
    const { isGM } = me();
    const menuRows = menus
      .filter((menu) => isGM || !menu.restricted)
      .map((menu) => {
        const open = (): Promise<ApplicationV2> => new menu.type().render({ force: true });
        return drawRow(menu, button(label(menu.label), open));
      });
    const settingRows = [...registered]
      .filter(([, { config, scope }]) => config && (isGM || scope !== "world"))
      .map(([id, setting]) => drawRow(setting, drawControl(id, setting)));
    return [
      h("div.scrollable.standard-form", {}, ...menuRows, ...settingRows),
      submitButton("Save changes"),
    ];
  }
}

function drawRow(
  { name = "", hint }: { name?: string; hint?: string },
  control: HTMLElement,
): HTMLElement {
  return formGroup(label(name), control, hint && label(hint));
}

function drawControl(name: string, { type, choices, range }: Setting): HTMLElement {
  const value = readSetting(name);
  const base = { name, id: `setting-${name}` };
  if (type === Boolean) return h("input", { ...base, type: "checkbox", checked: value });
  if (!choices)
    return h("input", { ...base, type: type === Number ? "number" : "text", value, ...range });
  const options = Object.entries(choices).map(([k, text]): [string, string] => [k, label(text)]);
  return select(base, options, value);
}

async function save(...[, , { object }]: [Event, HTMLElement, FormDataExtended]): Promise<void> {
  const changed = Object.keys(object).filter(
    (id) => String(object[id]) !== String(readSetting(id)),
  );
  for (const id of changed) await writeSetting(id, object[id]);
  if (!changed.some((id) => registered.get(id)?.requiresReload)) return;
  const content = "<p>This change needs every tab to reload. Reload this one now?</p>";
  if (await DialogV2.confirm({ window: { title: "Reload" }, content })) location.reload();
}
