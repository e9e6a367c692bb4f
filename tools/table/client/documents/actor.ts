/* eslint-disable @typescript-eslint/require-await -- async wherever Foundry is */
import { asData, asText, getProperty, isData, merge, type Data } from "../../common/objects.ts";
import type { Kind } from "../../common/protocol.ts";
import { classOf, CONFIG } from "../config.ts";
import type { Collection } from "../data/collection.ts";
import type { Schema } from "../data/fields.ts";
import { flag, group, list, name, object, optionalText, text } from "../data/shorthand.ts";
import { Hooks } from "../hooks.ts";
import { label } from "../i18n.ts";
import { world } from "../world.ts";
import { TableDocument } from "./document.ts";
import { TokenDocument, tokenFields } from "./token.ts";
import type { User } from "./user.ts";

interface Artwork {
  img: string;
  texture: { src: string };
}

function typedFields(): Schema {
  const ownership = object({ default: 0 });
  return { name: name(), type: name(), img: optionalText(), system: object(), ownership };
}

export class Actor extends TableDocument {
  static override documentName: Kind = "Actor";
  declare type: string;
  declare img: string;
  declare items: Collection<Item>;
  declare effects: Collection<ActiveEffect>;
  declare statuses: Set<string>;

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      ...typedFields(),
      prototypeToken: group({ ...tokenFields(), appendNumber: flag() }),
      items: list(object()),
      effects: list(object()),
    };
  }

  static getDefaultArtwork(data: Data): Artwork;
  static getDefaultArtwork(): Artwork {
    return { img: "icons/svg/mystery-man.svg", texture: { src: "icons/svg/mystery-man.svg" } };
  }

  static override cleanData(data: Data = {}): Data {
    const source = super.cleanData(data);
    const prototype = asData(source.prototypeToken);
    asData(prototype.texture).src ||= source.img || this.getDefaultArtwork(source).texture.src;
    source.img ||= this.getDefaultArtwork(source).img;
    prototype.name ||= source.name;
    return source;
  }

  get token(): TokenDocument | null {
    return this.parent instanceof TokenDocument ? this.parent : null;
  }
  get isToken(): boolean {
    return this.token !== null;
  }

  override getUserLevel(user: User): number {
    return this.token?.baseActor?.getUserLevel(user) ?? super.getUserLevel(user);
  }

  override prepareData(): void {
    this.statuses = new Set();
    super.prepareData();
  }

  override prepareEmbeddedDocuments(): void {
    super.prepareEmbeddedDocuments();
    for (const effect of this.effects.filter(({ disabled }) => !disabled)) {
      for (const status of effect.statuses) this.statuses.add(status);
    }
  }

  getRollData(): unknown {
    return this.system;
  }

  getDependentTokens({ linked = false } = {}): TokenDocument[] {
    if (this.token) return [this.token];
    const tokens = world.scenes.contents.flatMap((scene) => scene.tokens.contents);
    return tokens.filter((token) => token.actorId === this.id && (!linked || token.actorLink));
  }

  getActiveTokens(linked = false, asDocuments = false): unknown[] {
    const tokens = this.getDependentTokens({ linked }).filter((token) => token.object);
    return asDocuments ? tokens : tokens.map((token) => token.object);
  }

  async getTokenDocument(data: Data = {}, options: Data = {}): Promise<TableDocument> {
    const source: Data = { ...asData(this.toObject().prototypeToken), actorId: this.id };
    if (source.appendNumber && !source.actorLink) {
      const taken = this.getDependentTokens().map((token) => token.name);
      let count = 1;
      while (taken.includes(`${asText(source.name)} (${count})`)) count++;
      source.name = `${asText(source.name)} (${count})`;
    }
    return new (classOf("Token"))(merge(source, data), options);
  }

  async toggleStatusEffect(
    id: string,
    options: { active?: boolean; overlay?: boolean } = {},
  ): Promise<boolean | TableDocument | undefined> {
    const status = CONFIG.statusEffects.find((candidate) => candidate.id === id);
    if (!status) throw new Error(`"${id}" is not a registered status.`);
    const ids = this.effects.filter(({ statuses }) => statuses.has(id)).map((e) => asText(e.id));
    const { active = ids.length === 0, overlay = false } = options;
    if (ids.length) {
      if (!active) await this.deleteEmbeddedDocuments("ActiveEffect", ids);
      return active;
    }
    if (!active) return undefined;
    const { _id, img } = status;
    const data = { _id, name: label(status.name), img, statuses: [id] };
    const effects = [{ ...data, flags: overlay ? { core: { overlay } } : {} }];
    return (await this.createEmbeddedDocuments("ActiveEffect", effects, { keepId: true }))[0];
  }

  async modifyTokenAttribute(
    attribute: string,
    value: number,
    isDelta = false,
    isBar = true,
  ): Promise<this> {
    const current = getProperty(this.system, attribute);
    const bar = isData(current) ? current : { value: current };
    const wanted = isDelta ? Number(bar.value) + value : value;
    const updates = isBar
      ? { [`system.${attribute}.value`]: Math.max(0, Math.min(wanted, Number(bar.max))) }
      : { [`system.${attribute}`]: wanted };
    const details = { attribute, value, isDelta, isBar };
    if (Hooks.call("modifyTokenAttribute", details, updates, this)) await this.update(updates);
    return this;
  }
}

export class Item extends TableDocument {
  static override documentName: Kind = "Item";
  declare img: string;

  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...typedFields() };
  }

  static getDefaultArtwork(data: Data): Pick<Artwork, "img">;
  static getDefaultArtwork(): Pick<Artwork, "img"> {
    return { img: "icons/svg/item-bag.svg" };
  }

  static override cleanData(data: Data = {}): Data {
    const source = super.cleanData(data);
    source.img ||= this.getDefaultArtwork(source).img;
    return source;
  }

  get actor(): Actor | null {
    return this.parent instanceof Actor ? this.parent : null;
  }
}

/** Only a status icon: the table applies no changes and keeps no durations. */
export class ActiveEffect extends TableDocument {
  static override documentName: Kind = "ActiveEffect";
  declare img: string;
  declare disabled: boolean;
  declare statuses: Set<string>;

  static override defineSchema(): Schema {
    const own = { name: name(), img: optionalText(), disabled: flag(), statuses: list(text()) };
    return { ...super.defineSchema(), ...own };
  }

  protected override _initialize(): void {
    super._initialize();
    this.statuses = new Set(this.statuses);
  }
}
