import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import path from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { inject } from "vitest";

const MAIN = `
const { NumberField, HTMLField, SchemaField, ArrayField, StringField } = foundry.data.fields;
const whole = (initial) => new NumberField({ required: true, nullable: false, integer: true, min: 0, initial });
class Fighter extends foundry.abstract.TypeDataModel {
  static defineSchema() {
    const hp = new SchemaField({ value: whole(10), max: whole(10) });
    return { hp, notes: new HTMLField(), tags: new ArrayField(new StringField()) };
  }
  prepareDerivedData() { this.isHurt = this.hp.value < this.hp.max; }
}
const { api, sheets, apps } = foundry.applications;
class FighterSheet extends api.HandlebarsApplicationMixin(sheets.ActorSheetV2) {
  static DEFAULT_OPTIONS = { form: { submitOnChange: true }, position: { width: 300 } };
  static PARTS = { body: { template: "systems/tiny/sheet.hbs" } };
  static TABS = { main: { tabs: [{ id: "stats" }, { id: "notes" }], initial: "stats" } };
}
class Fog extends foundry.data.regionBehaviors.RegionBehaviorType {
  static LOCALIZATION_PREFIXES = ["TINY.FOG"];
  static defineSchema() {
    const choices = { thin: "TINY.FOG.Thin", thick: "TINY.FOG.Thick" };
    return { density: new StringField({ required: true, choices, initial: "thin" }) };
  }
}
Hooks.on("renderSceneConfig", (app, element) => {
  const box = '<label>Night <input type="checkbox" name="flags.tiny.night"></label>';
  element.querySelector('.tab[data-tab="grid"]').insertAdjacentHTML("beforeend", box);
});
Hooks.once("init", () => {
  CONFIG.RegionBehavior.dataModels["tiny.fog"] = Fog;
  CONFIG.RegionBehavior.typeIcons["tiny.fog"] = "fa-solid fa-smog";
  CONFIG.Actor.dataModels.fighter = Fighter;
  apps.DocumentSheetConfig.registerSheet(Actor, "tiny", FighterSheet, { makeDefault: true });
  game.settings.register("tiny", "mood", { scope: "world", config: true, name: "Mood", type: String, default: "calm" });
});
Hooks.on("hotbarDrop", (bar, { uuid }, slot) => {
  const command = "ui.notifications.info((await fromUuid('" + uuid + "')).name)";
  Macro.create({ name: "Show", type: "script", command }).then((macro) => game.user.assignHotbarMacro(macro, slot));
  return false;
});`;

const SHEET = `<div>
  <nav class="tabs">
    {{#each tabs}}<a data-action="tab" data-group="main" data-tab="{{id}}">{{id}}</a>{{/each}}
  </nav>
  <section class="tab {{tabs.stats.cssClass}}" data-group="main" data-tab="stats">
    <input type="number" name="system.hp.value" value="{{source.system.hp.value}}">
    {{#each document.items}}<p class="draggable" data-item-id="{{id}}">{{name}}</p>{{/each}}
  </section>
  <section class="tab {{tabs.notes.cssClass}}" data-group="main" data-tab="notes">
    <prose-mirror name="system.notes" value="{{source.system.notes}}" toggled></prose-mirror>
  </section>
</div>`;

const id = (name: string) => name.replace(/\W/g, "").padEnd(16, "0");
const actor = (name: string, actorLink: boolean) => ({
  _id: id(name),
  name,
  type: "fighter",
  prototypeToken: { actorLink },
  items: [{ _id: id("Knife"), name: "Knife", type: "tool" }],
});
const token = (name: string, actorName: string, x: number) => ({
  _id: id(name),
  name,
  actorId: id(actorName),
  actorLink: name === "Hero",
  disposition: name === "Hero" ? 1 : -1,
  displayBars: 50,
  x,
  y: 100,
});

const ADVENTURE = {
  _id: id("Fight"),
  _key: `!adventures!${id("Fight")}`,
  name: "Fight",
  caption: "Double-click the hero.",
  actors: [actor("Hero", true), actor("Thug", false)],
  scenes: [
    {
      _id: id("Yard"),
      name: "Yard",
      width: 1200,
      height: 800,
      padding: 0,
      walls: [
        { _id: id("Wall"), c: [400, 300, 400, 600] },
        { _id: id("Door"), c: [400, 600, 400, 700], door: 1 },
        { _id: id("Window"), c: [400, 700, 400, 800], sight: 0 },
      ],
      regions: [
        {
          _id: id("Mud"),
          name: "Mud",
          shapes: [{ type: "polygon", points: [600, 400, 1000, 400, 600, 800] }],
          elevation: { bottom: null, top: 2 },
          behaviors: [
            { _id: id("Slow"), type: "modifyMovementCost", system: { difficulties: { walk: 2 } } },
          ],
        },
      ],
      tokens: [
        token("Hero", "Hero", 100),
        token("Thug A", "Thug", 800),
        token("Thug B", "Thug", 1000),
      ],
    },
  ],
};

const FILES = {
  "system.json": JSON.stringify({
    id: "tiny",
    title: "Tiny",
    version: "1.0.0",
    socket: true,
    initiative: "1d20",
    primaryTokenAttribute: "hp",
    esmodules: ["main.js"],
    languages: [{ lang: "en", path: "en.json" }],
    documentTypes: {
      Actor: { fighter: { htmlFields: ["notes"] } },
      Item: { tool: {} },
      RegionBehavior: { "tiny.fog": {} },
    },
    grid: { distance: 2, units: "m" },
    packs: [
      { name: "starter-fights", label: "Fights", type: "Adventure", path: "fights" },
      { name: "tools", label: "Tools", type: "Item", path: "tools" },
    ],
  }),
  "main.js": MAIN,
  "en.json": JSON.stringify({
    TYPES: {
      Actor: { fighter: "Fighter" },
      Item: { tool: "Tool" },
      RegionBehavior: { "tiny.fog": "Fog" },
    },
    TINY: { FOG: { Thin: "Thin", Thick: "Thick", FIELDS: { density: { label: "Density" } } } },
  }),
  "sheet.hbs": SHEET,
  "two-roots.hbs": "<p></p><p></p>",
  "bare-button.hbs": "<div><button>Go</button></div>",
  "odd-helper.hbs": "<p>{{add 1 2}}</p>",
  "odd-partial.hbs": "<p>{{> missing}}</p>",
  "source/fights/fight.json": JSON.stringify(ADVENTURE),
  "source/tools/rope.json": JSON.stringify({
    _id: id("Rope"),
    _key: `!items!${id("Rope")}`,
    name: "Rope",
    type: "tool",
  }),
};

/** Writes a tiny built system, with any files added or replaced, and gives its folder. */
export async function writeSystem(extraFiles: Record<string, string> = {}): Promise<string> {
  const folder = mkdtempSync(path.join(inject("scratch"), "tiny-"));
  for (const [name, text] of Object.entries({ ...FILES, ...extraFiles })) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), text);
  }
  for (const pack of ["fights", "tools"]) {
    await compilePack(path.join(folder, "source", pack), path.join(folder, pack));
  }
  return folder;
}

/** Runs a script in a tab as a macro would run, with the scene's three actors at hand. */
export function run(tab: { page: { evaluate(code: string): Promise<unknown> } }, script: string) {
  return tab.page.evaluate(`(async () => {
    const [hero, thugA, thugB] = game.scenes.active.tokens.map((token) => token.actor);
    ${script}
  })()`);
}
