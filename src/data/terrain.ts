import type { DataSchema } from "./fields.ts";

export const TERRAIN_TYPE = "blaster-blade.terrain";

export const OBSCURITY = ["none", "partial", "total"] as const;

/** Marks a region as low objects, smoke or darkness. Difficult terrain is Foundry's own behaviour. */
export class TerrainBehavior extends foundry.data.regionBehaviors.RegionBehaviorType<DataSchema> {
  static override LOCALIZATION_PREFIXES = ["BB.Terrain"];

  static override defineSchema(): DataSchema {
    const { BooleanField, StringField } = foundry.data.fields;
    const obscurity = (): foundry.data.fields.DataField.Any => {
      const choices = Object.fromEntries(OBSCURITY.map((each) => [each, `BB.Terrain.${each}`]));
      return new StringField({ required: true, choices, initial: "none" });
    };
    return { low: new BooleanField(), haze: obscurity(), darkness: obscurity() };
  }
}
