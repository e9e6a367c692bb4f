import { asList, asText, getProperty, setProperty, type Data } from "../../common/objects.ts";
import type { Kind } from "../../common/protocol.ts";
import { CONFIG } from "../config.ts";
import { welcome } from "../connection.ts";
import type { Schema } from "../data/fields.ts";
import { flag, list, name, object, optionalText, text } from "../data/shorthand.ts";
import { label } from "../i18n.ts";
import { TableDocument } from "./document.ts";

/** Each generation keeps the changes in its own place. The table keeps no durations. */
export class ActiveEffect extends TableDocument {
  static override documentName: Kind = "ActiveEffect";
  declare img: string;
  declare disabled: boolean;
  declare transfer: boolean;
  declare statuses: Set<string>;

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      name: name(),
      img: optionalText(),
      disabled: flag(),
      transfer: flag(true),
      statuses: list(text()),
      type: text("base"),
      system: object(),
      ...(welcome.generation === 13 && { changes: list(object()) }),
    };
  }

  static fromStatusEffect(id: string): Promise<ActiveEffect> {
    const status = CONFIG.statusEffects.find((candidate) => candidate.id === id);
    if (!status) throw new Error(`"${id}" is not a registered status.`);
    return Promise.resolve(new this({ name: label(status.name), img: status.img, statuses: [id] }));
  }

  protected override _initialize(): void {
    super._initialize();
    this.statuses = new Set(this.statuses);
  }

  get active(): boolean {
    return !this.disabled;
  }

  /** Adds to prepared data, whatever the change's mode. That is enough to show a system that reads it by mistake. */
  applyTo(actor: TableDocument): void {
    const changes = getProperty(
      this._source,
      welcome.generation === 13 ? "changes" : "system.changes",
    );
    for (const { key, value } of asList(changes)) {
      const [, path] = /^system\.(.+)/.exec(asText(key)) ?? [];
      const system = Object(actor.system) as Data;
      const current = path && getProperty(system, path);
      if (path)
        setProperty(system, path, typeof current === "number" ? current + Number(value) : value);
    }
  }
}
