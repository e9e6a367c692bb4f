/** Regions, and the behaviours that say what they are. They raise no region events here. */
import { getProperty } from "../../common/objects.ts";
import type { Kind } from "../../common/protocol.ts";
import { welcome } from "../connection.ts";
import type { Collection } from "../data/collection.ts";
import { NumberField, ObjectField, type Schema } from "../data/fields.ts";
import { TypeDataModel } from "../data/model.ts";
import { flag, group, list, name, object, optionalNumber } from "../data/shorthand.ts";
import { optionalText, text } from "../data/shorthand.ts";
import { TableDocument } from "./document.ts";
import type { Point } from "./grid.ts";

type Shape = { hole?: boolean } & (
  | { type: "rectangle"; x: number; y: number; width: number; height: number }
  | { type: "polygon"; points: number[] }
);

export function cornersOf(shape: Shape): Point[] {
  if (shape.type === "polygon") {
    const { points } = shape;
    return points.flatMap((x, index) => (index % 2 ? [] : { x, y: points[index + 1] ?? 0 }));
  }
  const { x, y, width, height } = shape;
  const [right, bottom] = [x + width, y + height];
  return cornersOf({ type: "polygon", points: [x, y, right, y, right, bottom, x, bottom] });
}

/** A point is inside if a ray to its right crosses the outline an odd number of times. */
function contains(corners: Point[], { x, y }: Point): boolean {
  const crossed = corners.filter((a, index) => {
    const b = corners.at(index - 1) ?? a;
    return a.y > y !== b.y > y && x < a.x + ((y - a.y) * (b.x - a.x)) / (b.y - a.y);
  });
  return crossed.length % 2 === 1;
}

function isKnownShape(shape: unknown): boolean {
  const type = getProperty(shape, "type");
  return type === "polygon" || (type === "rectangle" && !getProperty(shape, "rotation"));
}

export class RegionDocument extends TableDocument {
  static override documentName: Kind = "Region";
  declare color: string | null;
  declare shapes: Shape[];
  declare elevation: { bottom: number; top: number };
  declare behaviors: Collection<RegionBehavior>;

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      name: name(),
      color: optionalText(),
      shapes: list(new ObjectField({ validate: isKnownShape })),
      elevation: group({ bottom: optionalNumber(), top: optionalNumber() }),
      behaviors: list(object()),
      ...(welcome.generation === 14 && { levels: list(text()), hidden: flag() }),
    };
  }

  override prepareBaseData(): void {
    this.elevation.bottom ??= -Infinity;
    this.elevation.top ??= Infinity;
  }

  get polygonTree(): { testPoint(point: Point): boolean } {
    const testPoint = (point: Point): boolean => {
      const topmost = this.shapes.findLast((shape) => contains(cornersOf(shape), point));
      return topmost !== undefined && !topmost.hole;
    };
    return { testPoint };
  }

  testPoint({ x, y, elevation }: Point & { elevation?: number }): boolean {
    if (elevation === undefined) throw new Error("testPoint needs an elevation.");
    const { bottom, top } = this.elevation;
    return bottom <= elevation && elevation <= top && this.polygonTree.testPoint({ x, y });
  }
}

export class RegionBehaviorType extends TypeDataModel {}

export class ModifyMovementCost extends RegionBehaviorType {
  static override defineSchema(): Schema {
    const walk = new NumberField({ initial: 1, min: 0, max: 5, label: "Cost of walking" });
    return { difficulties: group({ walk }) };
  }
}

export class RegionBehavior extends TableDocument {
  static override documentName: Kind = "RegionBehavior";
  static override coreTypes = ["modifyMovementCost"];
  declare type: string;
  declare disabled: boolean;

  static override defineSchema(): Schema {
    const own = { name: text(), type: name(), system: object(), disabled: flag() };
    return { ...super.defineSchema(), ...own };
  }

  get region(): TableDocument | null {
    return this.parent;
  }
}
