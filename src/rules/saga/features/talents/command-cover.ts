import type { ActionForm } from "../../../core/action-form.ts";
import { defineFeature } from "../../combat/events.ts";
import { adjacentAllies } from "../../combat/map/reach.ts";
import { classLevelFor } from "../../model/derive/levels.ts";
import { modifier } from "../../model/modifiers.ts";
import type { SagaActor, SagaWorld } from "../../model/types.ts";

const MOST_ADJACENT = 99;

/** Command Cover: 1 for each adjacent ally, up to half the levels of the class that gives it. */
function readCommandCover(form: ActionForm, target: SagaActor, world: SagaWorld): number {
  const { stats } = target;
  const levels = (stats.traits.get("commandCover") ?? []).map((source) =>
    source ? classLevelFor(source, stats) : stats.heroicLevel.total,
  );
  const most = Math.floor(Math.max(0, ...levels) / 2);
  if (most === 0) return 0;
  return Math.min(
    most,
    form.number("adjacentAllies", adjacentAllies(target, world).length, [0, MOST_ADJACENT]),
  );
}

defineFeature("commandCover", {
  moreCover: ({ target, form, world }) => [
    modifier("commandCover", readCommandCover(form, target, world), "cover"),
  ],
});
