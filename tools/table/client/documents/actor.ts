/* eslint-disable @typescript-eslint/require-await -- async wherever Foundry is */
import { asData, asText, getProperty, isData, merge, type Data } from "../../common/objects.ts";
import type { Kind } from "../../common/protocol.ts";
import { classOf, CONFIG } from "../config.ts";
import type { Collection } from "../data/collection.ts";
import type { Schema } from "../data/fields.ts";
import { flag, group, list, name, object, optionalText } from "../data/shorthand.ts";
import { Hooks } from "../hooks.ts";
import { label } from "../i18n.ts";
import { world } from "../world.ts";
import { TableDocument } from "./document.ts";
import type { ActiveEffect } from "./effect.ts";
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

  /** A token's actor has the delta's owners over those of its base (foundryvtt/foundryvtt#11034). */
  override getUserLevel(user: User): number {
    if (!this.token) return super.getUserLevel(user);
    const ownership = asData(this._source.ownership);
    return Number(ownership[asText(user.id)] ?? ownership.default ?? 0);
  }

  override prepareData(): void {
    this.statuses = new Set();
    super.prepareData();
  }

  override prepareEmbeddedDocuments(): void {
    super.prepareEmbeddedDocuments();
    for (const effect of this.appliedEffects) {
      for (const status of effect.statuses) this.statuses.add(status);
      effect.applyTo(this);
    }
  }

  *allApplicableEffects(): Generator<ActiveEffect> {
    yield* this.effects;
    for (const item of this.items) yield* item.effects.filter(({ transfer }) => transfer);
  }
  get appliedEffects(): ActiveEffect[] {
    return [...this.allApplicableEffects()].filter(({ active }) => active);
  }
  get temporaryEffects(): ActiveEffect[] {
    return this.appliedEffects.filter(({ statuses }) => statuses.size > 0);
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
    // As in Foundry, any effect with this one status counts as its icon.
    const icons = this.effects.filter(({ statuses }) => statuses.size === 1 && statuses.has(id));
    const ids = icons.map((e) => asText(e.id));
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
  declare effects: Collection<ActiveEffect>;

  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...typedFields(), effects: list(object()) };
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

  getRollData(): unknown {
    return this.system;
  }
}
