/** foundry.abstract: stored data in `_source`, and a prepared copy on the model itself. */
import { deepClone, expandObject, isData, merge, type Data } from "../../common/objects.ts";
import { SchemaField, type Schema } from "./fields.ts";

const schemas = new WeakMap<object, SchemaField>();

export class DataModel {
  static LOCALIZATION_PREFIXES: string[] = [];
  // Declared, not initialised: subclasses prepare their data inside this constructor.
  declare _source: Data;
  declare readonly parent: DataModel | null;

  /** `isClean` is for data that its parent has cleaned along with its own. */
  constructor(
    data: Data = {},
    { parent = null, isClean = false }: { parent?: DataModel | null; isClean?: boolean } = {},
  ) {
    Object.defineProperties(this, {
      parent: { value: parent },
      _source: {
        value: isClean ? data : this.ownClass.cleanData(expandObject(data)),
        writable: true,
      },
    });
    this._initialize();
  }

  protected get ownClass(): typeof DataModel {
    return this.constructor as typeof DataModel;
  }

  static defineSchema(): Schema {
    throw new Error(`${this.name} must define its schema.`);
  }

  static get schema(): SchemaField {
    const schema = schemas.get(this) ?? new SchemaField(this.defineSchema());
    schemas.set(this, schema);
    return schema;
  }

  get schema(): SchemaField {
    return this.ownClass.schema;
  }

  static migrateData(source: Data): Data {
    return source;
  }

  /** Migrates a copy of whole or partial data. */
  static migrateCopy(data: Data): Data {
    const copy = deepClone(data);
    const migrated: unknown = this.migrateData(copy);
    if (!isData(migrated) || migrated !== copy) {
      throw new Error(`${this.name}.migrateData must change and return its argument.`);
    }
    return copy;
  }

  static cleanData(data: Data = {}): Data {
    return this.schema.cast(this.migrateCopy(data), this.name);
  }

  protected _initialize(): void {
    Object.assign(this, deepClone(this._source));
  }

  reset(): void {
    this._initialize();
  }

  updateSource(changes: Data): void {
    this._source = this.ownClass.cleanData(merge(this.toObject(), expandObject(changes)));
    this.reset();
  }

  toObject(source = true): Data {
    if (source) return deepClone(this._source);
    const prepared = Object.keys(this._source).map((key): [string, unknown] => [
      key,
      Reflect.get(this, key),
    ]);
    return deepClone(Object.fromEntries(prepared));
  }

  toJSON(): Data {
    return this.toObject();
  }
}

type Verdict = Promise<boolean | undefined>;

/** The steps of a write, which both a document and its `system` may override. */
export class LifecycleModel extends DataModel {
  prepareBaseData(): void {}
  prepareDerivedData(): void {}
  _preCreate(data: Data, options: Data, user: DataModel): Verdict;
  _preCreate(): Verdict {
    return Promise.resolve(undefined);
  }
  _preUpdate(changes: Data, options: Data, user: DataModel): Verdict;
  _preUpdate(): Verdict {
    return Promise.resolve(undefined);
  }
  _preDelete(options: Data, user: DataModel): Verdict;
  _preDelete(): Verdict {
    return Promise.resolve(undefined);
  }
  _onCreate(data: Data, options: Data, userId: string): void;
  _onCreate(): void {}
  _onUpdate(changed: Data, options: Data, userId: string): void;
  _onUpdate(): void {}
  _onDelete(options: Data, userId: string): void;
  _onDelete(): void {}
}

export class TypeDataModel extends LifecycleModel {
  /** A document's `system` keeps no source of its own. */
  override updateSource(changes: Data): void {
    super.updateSource(changes);
    if (this.parent) this.parent._source.system = this.toObject();
  }
}
