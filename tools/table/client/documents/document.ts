/** What every kind of document shares. Writing is in writes.ts, and hearing back in news.ts. */
import { askToCreate } from "../apps/create-dialog.ts";
import { asData, asList, asText, deepClone, getProperty, isSame } from "../../common/objects.ts";
import { randomID, type Data } from "../../common/objects.ts";
import { EMBEDDED, embeddedKey, type Kind, type Operation } from "../../common/protocol.ts";
import type { ApplicationV2 } from "../apps/application.ts";
import { makeSheet } from "../apps/sheet-config.ts";
import { classOf, CONFIG, CONST } from "../config.ts";
import { welcome } from "../connection.ts";
import { Collection } from "../data/collection.ts";
import type { Schema } from "../data/fields.ts";
import { LifecycleModel, TypeDataModel } from "../data/model.ts";
import { id, number, object } from "../data/shorthand.ts";
import { guarded } from "../hooks.ts";
import { me, world } from "../world.ts";
import type { User } from "./user.ts";
import {
  createDocuments,
  deleteDocuments,
  deletion,
  updateDocuments,
  updateInPack,
} from "./writes.ts";
import { packs } from "../packs.ts";

export interface Context extends Data {
  parent?: TableDocument | null;
  pack?: string | null;
  /** Set by a parent, which prepares its children at the right moment of its own preparation. */
  unprepared?: boolean;
  isClean?: boolean;
}

type Level = keyof typeof CONST.DOCUMENT_OWNERSHIP_LEVELS;

export class TableDocument extends LifecycleModel {
  declare static documentName: Kind;
  /** The types that Foundry itself supplies. */
  static coreTypes = ["base"];
  declare readonly parent: TableDocument | null;
  declare private readonly ownPack: string | undefined;
  declare readonly apps: Record<string, ApplicationV2>;
  declare _id: string | null;
  declare name: string;
  declare flags: Data;
  declare system: TypeDataModel | Data | undefined;
  declare private ownSheet?: ApplicationV2;

  constructor(data: Data = {}, context: Context = {}) {
    super(data, context);
    Object.defineProperties(this, { ownPack: { value: context.pack }, apps: { value: {} } });
    if (!context.unprepared) guarded(() => this.prepareData());
  }

  static override defineSchema(): Schema {
    return { _id: id(), flags: object(), sort: number(), folder: id(), _stats: object() };
  }

  static get implementation(): typeof TableDocument {
    return classOf(this.documentName);
  }

  static get TYPES(): string[] {
    return [
      ...this.coreTypes,
      ...Object.keys(welcome.manifest.documentTypes?.[this.documentName] ?? {}),
    ];
  }

  static modelOf(type: unknown): typeof TypeDataModel | undefined {
    return CONFIG[this.documentName].dataModels[asText(type)];
  }

  static override cleanData(data: Data = {}): Data {
    const source = super.cleanData(data);
    const type = asText(source.type);
    if ("system" in source && !this.TYPES.includes(type)) {
      throw new Error(`"${type}" is not among the manifest's types of ${this.documentName}.`);
    }
    const model = this.modelOf(type);
    if (model) source.system = model.cleanData(asData(source.system));
    for (const [kind, key] of EMBEDDED[this.documentName] ?? []) {
      if (!(key in source)) continue;
      source[key] = asList(source[key]).map((child) =>
        classOf(kind).cleanData({ ...child, _id: child._id ?? randomID() }),
      );
    }
    return source;
  }

  get documentName(): Kind {
    return (this.constructor as typeof TableDocument).documentName;
  }
  get id(): string | null {
    return this._id;
  }
  get pack(): string | null {
    return this.ownPack ?? this.parent?.pack ?? null;
  }

  get uuid(): string {
    const start = this.parent?.uuid ?? (this.pack && `Compendium.${this.pack}`);
    return [start, this.documentName, this.id].filter(Boolean).join(".");
  }

  protected override _initialize(): void {
    const embedded = EMBEDDED[this.documentName] ?? [];
    for (const [key, value] of Object.entries(this._source)) {
      const kind = embedded.find((entry) => entry[1] === key)?.[0];
      if (kind) this.initializeChildren(kind, key);
      else Reflect.set(this, key, deepClone(value));
    }
    // A scene's `levels` are documents; a wall's or a region's are a Set of their ids.
    const { levels } = this._source;
    if (Array.isArray(levels) && this.parent) Reflect.set(this, "levels", new Set(levels));
    const model = classOf(this.documentName).modelOf(this._source.type);
    if (model)
      this.system = new model(asData(this._source.system), { parent: this, isClean: true });
  }

  /** Children keep their identity across changes, since sheets and callers hold on to them. */
  private initializeChildren(kind: Kind, key: string): void {
    if (!Object.hasOwn(this, key)) Reflect.set(this, key, new Collection());
    const children = this.getEmbeddedCollection(kind);
    const before = new Map(children.map((child) => [asText(child.id), child]));
    for (const childId of before.keys()) children.delete(childId);
    for (const source of asList(this._source[key])) {
      const known = before.get(asText(source._id));
      if (known) Object.assign(known, { _source: source })._initialize();
      const child =
        known ?? new (classOf(kind))(source, { parent: this, unprepared: true, isClean: true });
      children.set(asText(source._id), child);
    }
  }

  /** Takes on a whole new source from the server. */
  replaceSource(source: Data): void {
    const before = this._source;
    const embedded = (EMBEDDED[this.documentName] ?? []).filter(([, key]) => key in source);
    this._source = this.ownClass.cleanData({
      ...source,
      ...Object.fromEntries(embedded.map(([, key]) => [key, []])),
    });
    // Cleaning is most of the work, and a child that has not changed is clean already.
    for (const [kind, key] of embedded) {
      const known = new Map(asList(before[key]).map((child) => [child._id, child]));
      this._source[key] = asList(source[key]).map((child) =>
        isSame(known.get(child._id), child) ? known.get(child._id) : classOf(kind).cleanData(child),
      );
    }
    this.tellParent(before);
    this.reset();
  }

  override updateSource(changes: Data): void {
    const before = this._source;
    super.updateSource(changes);
    this.tellParent(before);
  }

  /** A child's source is part of its parent's. */
  private tellParent(before: Data): void {
    const siblings =
      this.parent?._source[
        EMBEDDED[this.parent.documentName]?.find(([kind]) => kind === this.documentName)?.[1] ?? ""
      ];
    if (Array.isArray(siblings) && siblings.includes(before))
      siblings[siblings.indexOf(before)] = this._source;
  }

  override reset(): void {
    super.reset();
    guarded(() => this.prepareData());
  }

  private get model(): TypeDataModel | undefined {
    return this.system instanceof TypeDataModel ? this.system : undefined;
  }

  prepareData(): void {
    this.model?.prepareBaseData();
    this.prepareBaseData();
    this.prepareEmbeddedDocuments();
    this.model?.prepareDerivedData();
    this.prepareDerivedData();
  }

  prepareEmbeddedDocuments(): void {
    for (const [kind, key] of EMBEDDED[this.documentName] ?? []) {
      if (key in this._source) this.getEmbeddedCollection(kind).forEach((c) => c.prepareData());
    }
  }

  override async _preCreate(data: Data, options: Data, user: User): Promise<boolean | undefined> {
    return this.model?._preCreate(data, options, user);
  }
  override async _preUpdate(
    changes: Data,
    options: Data,
    user: User,
  ): Promise<boolean | undefined> {
    return this.model?._preUpdate(changes, options, user);
  }
  override async _preDelete(options: Data, user: User): Promise<boolean | undefined> {
    return this.model?._preDelete(options, user);
  }
  override _onCreate(data: Data, options: Data, userId: string): void {
    this.model?._onCreate(data, options, userId);
    if (options.renderSheet && userId === me().id) void this.sheet?.render({ force: true });
  }
  override _onUpdate(changed: Data, options: Data, userId: string): void {
    this.model?._onUpdate(changed, options, userId);
  }
  override _onDelete(options: Data, userId: string): void {
    this.model?._onDelete(options, userId);
  }

  getUserLevel(user: User): number {
    if (this.parent) return this.parent.getUserLevel(user);
    const ownership = asData(this._source.ownership);
    return this.pack ? 2 : Number(ownership[asText(user.id)] ?? ownership.default ?? 0);
  }
  testUserPermission(user: User, wanted: Level | number, { exact = false } = {}): boolean {
    const level = user.isGM ? 3 : this.getUserLevel(user);
    const needed = typeof wanted === "number" ? wanted : CONST.DOCUMENT_OWNERSHIP_LEVELS[wanted];
    return exact ? level === needed : level >= needed;
  }
  get isOwner(): boolean {
    return this.testUserPermission(me(), "OWNER");
  }
  get limited(): boolean {
    return this.testUserPermission(me(), "LIMITED", { exact: true });
  }
  get visible(): boolean {
    return this.testUserPermission(me(), "LIMITED");
  }
  get hasPlayerOwner(): boolean {
    return world.users.some((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }

  static async create(
    data: Data | Data[],
    context: Context = {},
  ): Promise<TableDocument | TableDocument[] | undefined> {
    const created = await this.createDocuments([data].flat(), context);
    return Array.isArray(data) ? created : created[0];
  }
  static async createDialog(
    data: Data = {},
    options: Data = {},
    { types = this.TYPES } = {},
  ): Promise<unknown> {
    const answer = await askToCreate(
      this.documentName,
      types.filter((type) => type !== "base"),
    );
    return answer && this.create({ ...data, ...answer }, { renderSheet: true, ...options });
  }

  static createDocuments(
    data: Data[],
    { parent = null, ...options }: Context = {},
  ): Promise<TableDocument[]> {
    return createDocuments(this.documentName, parent, data, options);
  }
  static async updateDocuments(
    list: Data[],
    { parent = null, pack, ...options }: Context = {},
  ): Promise<TableDocument[]> {
    if (!pack) return updateDocuments(this.documentName, parent, list, options);
    const saved: TableDocument[] = [];
    for (const { _id, ...changes } of list) {
      const id = asText(_id);
      const found = parent
        ? parent.getEmbeddedDocument(this.documentName, id)
        : await packs.get(pack)?.getDocument(id);
      if (!found) throw new Error(`The ${this.documentName} ${id} does not exist.`);
      if (await found.update(changes, options)) saved.push(found);
    }
    return saved;
  }
  static deleteDocuments(
    ids: string[],
    { parent = null, ...options }: Context = {},
  ): Promise<TableDocument[]> {
    return deleteDocuments(this.documentName, parent, ids, options);
  }
  async update(changes: Data, options: Data = {}): Promise<TableDocument | undefined> {
    if (this.pack) return updateInPack(this, this.pack, changes, options);
    const entry = { ...changes, _id: this.id };
    return (await updateDocuments(this.documentName, this.parent, [entry], options))[0];
  }

  async delete(options: Data = {}): Promise<TableDocument | undefined> {
    return (await deleteDocuments(this.documentName, this.parent, [asText(this.id)], options))[0];
  }

  getEmbeddedCollection(kind: string): Collection<TableDocument> {
    return Reflect.get(this, embeddedKey(this.documentName, kind)) as Collection<TableDocument>;
  }
  getEmbeddedDocument(kind: string, childId: string): TableDocument | undefined {
    return this.getEmbeddedCollection(kind).get(childId);
  }
  createEmbeddedDocuments(kind: Kind, data: Data[], options: Data = {}): Promise<TableDocument[]> {
    return createDocuments(kind, this, data, options);
  }
  updateEmbeddedDocuments(
    kind: Kind,
    changes: Data[],
    options: Data = {},
  ): Promise<TableDocument[]> {
    return updateDocuments(kind, this, changes, options);
  }
  deleteEmbeddedDocuments(kind: Kind, ids: string[], options: Data = {}): Promise<TableDocument[]> {
    return deleteDocuments(kind, this, ids, options);
  }

  /** A parent's chance to add options to a write of its children. */
  beforeChildWrite(operation: Operation): void;
  beforeChildWrite(): void {}

  /** The last word on an update, once its changes are clean. */
  allowsUpdate(changed: Data, options: Data): boolean;
  allowsUpdate(): boolean {
    return true;
  }

  getFlag(scope: string, key: string): unknown {
    return getProperty(this.flags, flagPath(scope, key));
  }
  setFlag(scope: string, key: string, value: unknown): Promise<TableDocument | undefined> {
    return this.update({ [`flags.${flagPath(scope, key)}`]: value });
  }
  unsetFlag(scope: string, key: string): Promise<TableDocument | undefined> {
    return this.update({ [`flags.${flagPath(scope, key)}`]: deletion });
  }

  get sheet(): ApplicationV2 | undefined {
    return (this.ownSheet ??= makeSheet(this));
  }
  render(): void {
    for (const app of Object.values(this.apps)) void app.render();
  }
  toDragData(): Data {
    return { type: this.documentName, uuid: this.uuid };
  }
}

function flagPath(scope: string, key: string): string {
  if (["core", "world", welcome.manifest.id].includes(scope)) return `${scope}.${key}`;
  throw new Error(`"${scope}" is not a valid flag scope.`);
}
