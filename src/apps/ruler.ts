import * as v from "valibot";
import { isChosen } from "../data/chosen-ruleset.ts";
import { SYSTEM_ID } from "../host/system.ts";
import type { Game } from "./game.ts";

/** Foundry's numbers for the ways to count a diagonal. */
const DIAGONALS = { single: 0, exact: 1, double: 3, alternate: 4 } as const;

/** How a game measures its map. */
export interface Ruler {
  square: { distance: number; units: string };
  diagonals(): keyof typeof DIAGONALS;
}

const scaledSchema = v.object({ grid: v.object({ distance: v.number() }) });

/** Makes Foundry's ruler measure as the chosen ruleset does. The rules themselves never read it. */
export function alignRuler(games: Game[]): void {
  const chosen = (): Ruler | undefined => games.find(({ ruleset }) => isChosen(ruleset))?.ruler;
  // What was last asked of Foundry, so that a GM's own later choice is left alone.
  game.settings.register(SYSTEM_ID, "rulerDiagonals", {
    scope: "world",
    config: false,
    type: String,
    default: "double",
  });

  // A scene that is imported or copied comes with a scale of its own.
  Hooks.on("preCreateScene", (scene, data) => {
    const grid = chosen()?.square;
    if (grid && !v.is(scaledSchema, data)) scene.updateSource({ grid }, {});
  });

  Hooks.once("ready", () => void alignDiagonals(chosen()));
  for (const verb of ["create", "update"] as const) {
    Hooks.on(`${verb}Setting`, ({ key }: { key: string }) => {
      const isRule = key === `${SYSTEM_ID}.ruleset` || key.startsWith(`${SYSTEM_ID}.ruling-`);
      if (isRule) void alignDiagonals(chosen());
    });
  }
}

async function alignDiagonals(ruler: Ruler | undefined): Promise<void> {
  if (!ruler || game.users.activeGM !== game.user || !game.user.can("SETTINGS_MODIFY")) return;
  const rule = ruler.diagonals();
  if (rule === game.settings.get(SYSTEM_ID, "rulerDiagonals")) return;
  await game.settings.set("core", "gridDiagonals", DIAGONALS[rule]);
  await game.settings.set(SYSTEM_ID, "rulerDiagonals", rule);
}
