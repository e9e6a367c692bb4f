import { moveToLevel } from "../../common/levels.ts";
import { asData, asList, type Data } from "../../common/objects.ts";
import type { Kind } from "../../common/protocol.ts";
import { welcome } from "../connection.ts";
import type { Collection } from "../data/collection.ts";
import type { Schema, SchemaField } from "../data/fields.ts";
import {
  flag,
  group,
  list,
  name,
  number,
  object,
  optionalText,
  text,
  optionalNumber,
} from "../data/shorthand.ts";
import { strict } from "../strict.ts";
import { world } from "../world.ts";
import { TableDocument } from "./document.ts";
import { Grid, type Point } from "./grid.ts";
import type { RegionDocument } from "./region.ts";
import type { TokenDocument } from "./token.ts";
import type { User } from "./user.ts";

const background = (): SchemaField => group({ src: optionalText() });

export class Scene extends TableDocument {
  static override documentName: Kind = "Scene";
  declare active: boolean;
  declare tokenVision: boolean;
  declare width: number;
  declare height: number;
  declare padding: number;
  declare grid: Grid;
  declare tokens: Collection<TokenDocument>;
  declare regions: Collection<RegionDocument>;
  declare walls: Collection<WallDocument>;

  static override defineSchema(): Schema {
    const { distance = 1, units = "" } = asData(welcome.manifest.grid);
    return {
      ...super.defineSchema(),
      name: name(),
      active: flag(),
      tokenVision: flag(),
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
      regions: list(object()),
      ...(welcome.generation === 14 ? { levels: list(object()) } : { background: background() }),
    };
  }

  /** On v14 a new scene gets a blank level. An image given in v13's form is lost. */
  override _preCreate(data: Data, options: Data, user: User): Promise<boolean | undefined> {
    if (welcome.generation === 14 && asList(this._source.levels).length === 0) {
      const source = this.toObject();
      moveToLevel(source);
      this.replaceSource(source);
    }
    return super._preCreate(data, options, user);
  }

  /** Foundry has thrown on tokens' deltas here. */
  override updateSource(changes: Data): void {
    if ("tokens" in changes) throw new Error("Change a scene's tokens one by one.");
    super.updateSource(changes);
  }

  override prepareBaseData(): void {
    this.grid = strict("grid", new Grid(this._source.grid));
  }

  async activate(): Promise<this> {
    for (const other of world.scenes.filter((scene) => scene.active && scene !== this))
      await other.update({ active: false });
    await this.update({ active: true });
    return this;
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
  declare elevation: { bottom: number; base: number };

  static override defineSchema(): Schema {
    const elevation = group({ bottom: number(), top: number(20) });
    return { ...super.defineSchema(), name: name(), background: background(), elevation };
  }

  override prepareBaseData(): void {
    this.elevation.base = this.elevation.bottom;
  }
}

export class WallDocument extends TableDocument {
  static override documentName: Kind = "Wall";
  declare c: number[];
  declare move: number;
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
      threshold: group({ sight: optionalNumber() }),
      ...(welcome.generation === 14 && { levels: list(text()) }),
    };
  }

  /** Whether the wall is in the way of a token's centre. A one-way wall stops both ways here. */
  stops(token: TokenDocument, from: Point, to: Point): boolean {
    return !!this.move && this.crosses(token, from, to);
  }

  /** Only an ordinary wall hides anything here. */
  hides(token: TokenDocument, other: TokenDocument): boolean {
    return this.sight === 20 && this.crosses(token, token, other);
  }

  private crosses(token: TokenDocument, from: Point, to: Point): boolean {
    const isElsewhere = this.levels?.size && !this.levels.has(token.level ?? "");
    if ((this.door && this.ds === 1) || isElsewhere) return false;
    const [x = 0, y = 0, endX = 0, endY = 0] = this.c;
    const [a, b] = [
      { x, y },
      { x: endX, y: endY },
    ];
    const [start, end] = [token.getCenterPoint(from), token.getCenterPoint(to)];
    const [before, after] = [side(a, b, start), side(a, b, end)];
    return before !== 0 && before * after <= 0 && side(start, end, a) * side(start, end, b) <= 0;
  }
}

/** Its sign says on which side of the line from `a` to `b` a point lies. */
function side(a: Point, b: Point, { x, y }: Point): number {
  return (b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x);
}
