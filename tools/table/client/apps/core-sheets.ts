/** Plain stand-ins for the sheets that Foundry itself supplies. */
import { asList, asText, getProperty, toText, type Data } from "../../common/objects.ts";
import { welcome } from "../connection.ts";
import { ActiveEffect } from "../documents/effect.ts";
import { JournalEntry } from "../documents/journal.ts";
import { enrichHTML } from "../enrich.ts";
import { formGroup, h, select, submitButton, trustedHtml } from "../page/dom.ts";
import { utils } from "../utils.ts";
import { DocumentSheetConfig } from "./sheet-config.ts";
import { DocumentSheetV2 } from "./sheets.ts";

abstract class CoreSheet extends DocumentSheetV2 {
  override get title(): string {
    return this.document.name;
  }
}

/** It shows every page, and edits none. */
class JournalSheet extends CoreSheet {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["journal-sheet"],
    position: { width: 760, height: 720 },
  };

  override async _renderHTML(): Promise<Node[]> {
    const pages = this.document instanceof JournalEntry ? this.document.pages.contents : [];
    const drawn = pages
      .sort((a, b) => a.sort - b.sort)
      .map(async ({ name, text }) =>
        h(
          "article",
          {},
          h("h2", {}, name),
          trustedHtml(await enrichHTML(utils.cleanHTML(text.content))),
        ),
      );
    return [h("div.scrollable", {}, ...(await Promise.all(drawn)))];
  }
}

/** v13 stores a change's place in this list, and v14 the word. */
const MODES = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];
const IS_OLD = welcome.generation === 13;
const CHANGES = IS_OLD ? "changes" : "system.changes";

/** A name and the changes, with a blank row for one more. */
class ActiveEffectConfig extends CoreSheet {
  static override DEFAULT_OPTIONS: Data = {
    position: { width: 520 },
    window: { contentClasses: ["standard-form"] },
    form: { closeOnSubmit: true },
  };

  override _renderHTML(): Node[] {
    const box = (name: string, value: unknown, text: string): HTMLElement =>
      h("input", { type: "text", name, value: toText(value ?? ""), "aria-label": text });
    const rows = [
      ...asList(getProperty(this.document._source, CHANGES)),
      { type: "add", mode: 2 },
    ].map(({ key, value, type, mode }: Data, index) =>
      h(
        "div.form-footer",
        {},
        box(`rows.${index}.key`, key, "Attribute key"),
        select(
          { name: `rows.${index}.type`, "aria-label": "Change mode" },
          MODES.map((each) => [each, each]),
          IS_OLD ? MODES[Number(mode)] : type,
        ),
        box(`rows.${index}.value`, value, "Effect value"),
      ),
    );
    return [
      formGroup("Name", box("name", this.document.name, "Name")),
      ...rows,
      submitButton("Submit changes"),
    ];
  }

  override async _processSubmitData(
    ...[, , { name, rows }]: [Event, HTMLElement, Data]
  ): Promise<void> {
    const changes = asList(Object.values(Object(rows) as Data))
      .filter(({ key }) => key)
      .map(({ type, ...rest }) =>
        IS_OLD ? { ...rest, mode: MODES.indexOf(asText(type)) } : { ...rest, type },
      );
    await this.document.update({ name, [CHANGES]: changes });
  }
}

export function registerCoreSheets(): void {
  DocumentSheetConfig.registerSheet(JournalEntry, "core", JournalSheet);
  DocumentSheetConfig.registerSheet(ActiveEffect, "core", ActiveEffectConfig);
}
