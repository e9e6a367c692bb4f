import type { Panel } from "../../../core/panel.ts";
import { defineFeature } from "../../combat/events.ts";
import { adjacentAllies } from "../../combat/map/reach.ts";
import { classLevelFor } from "../../model/derive/levels.ts";
import { modifier } from "../../model/modifiers.ts";
import type { SagaFighter, SagaWorld } from "../../model/types.ts";

const MOST_ADJACENT = 99;

/** Command Cover: 1 for each adjacent ally, up to half the levels of the class that gives it. */
function readCommandCover(
  panel: Panel,
  target: SagaFighter,
  world: SagaWorld,
): number {
  const { stats } = target;
  const levels = (stats.traits.get("commandCover") ?? []).map((source) =>
    source ? classLevelFor(source, stats) : stats.heroicLevel.total,
  );
  const most = Math.floor(Math.max(0, ...levels) / 2);
  if (most === 0) return 0;
  return Math.min(
    most,
    panel.number("adjacentAllies", adjacentAllies(target, world).length, [0, MOST_ADJACENT]),
  );
}


defineFeature("commandCover", {
  moreCover: ({ target, panel, world }) => [modifier("commandCover", readCommandCover(panel, target, world), "cover")],
});
