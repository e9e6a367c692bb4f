import { asData } from "../../shared/objects.ts";
import type { Kind } from "../../shared/protocol.ts";
import { welcome } from "../connection.ts";
import type { Collection } from "../data/collection.ts";
import type { Schema, SchemaField } from "../data/fields.ts";
import { flag, group, list, name, number, object, optionalText, text } from "../data/shorthand.ts";
import { TableDocument } from "./document.ts";
import type { TokenDocument } from "./token.ts";

const background = (): SchemaField => group({ src: optionalText() });

export class Scene extends TableDocument {
  static override documentName: Kind = "Scene";
  declare active: boolean;
  declare width: number;
  declare height: number;
  declare padding: number;
  declare grid: { type: number; size: number; distance: number; units: string };
  declare tokens: Collection<TokenDocument>;
  declare walls: Collection<WallDocument>;

  static override defineSchema(): Schema {
    const { distance = 1, units = "" } = asData(welcome.manifest.grid);
    return {
      ...super.defineSchema(),
      name: name(),
      active: flag(),
      width: number(4000),
      height: number(3000),
      padding: number(0.25),
      grid: group({
        type: number(1),
        size: number(100),
        distance: number(Number(distance)),
        units: text(String(units)),
      }),
      tokens: list(object()),
      walls: list(object()),
      ...(welcome.generation === 14 ? { levels: list(object()) } : { background: background() }),
    };
  }

  override prepareBaseData(): void {
    Object.assign(this.grid, { isSquare: this.grid.type === 1, isGridless: this.grid.type === 0 });
  }

  /** Coordinates count from the corner of the padding, which is a whole number of squares. */
  get dimensions(): { sceneX: number; sceneY: number; size: number } {
    const { size } = this.grid;
    const pad = (length: number): number => Math.ceil((length * this.padding) / size) * size;
    return { sceneX: pad(this.width), sceneY: pad(this.height), size };
  }
}

export class Level extends TableDocument {
  static override documentName: Kind = "Level";

  static override defineSchema(): Schema {
    return { ...super.defineSchema(), name: name(), background: background() };
  }
}

export class WallDocument extends TableDocument {
  static override documentName: Kind = "Wall";
  declare c: number[];
  declare door: number;
  declare ds: number;
  declare sight: number;
  declare levels?: Set<string>;

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      c: list(number()),
      move: number(20),
      sight: number(20),
      door: number(),
      ds: number(),
      dir: number(),
      ...(welcome.generation === 14 && { levels: list(text()) }),
    };
  }

  protected override _initialize(): void {
    super._initialize();
    if (this.levels) this.levels = new Set(this.levels);
  }
}
