import type { Setting } from "../core/ruleset.ts";
import { boolean, group, type Stored } from "../core/schema.ts";

const RULINGS = { openEnded: boolean(true) };

export const settingsSchema = group(RULINGS);
export type D6Settings = Stored<typeof settingsSchema>;

export const SETTINGS: Setting[] = Object.entries(RULINGS).map(([id, field]) => ({
  id,
  label: `D6.Setting.${id}`,
  field,
}));
