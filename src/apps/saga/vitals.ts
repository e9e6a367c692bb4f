import type { ActorModel } from "../../data/actor-model.ts";
import { localize } from "../../host/localize.ts";
import type { Sum } from "../../rules/core/modifiers.ts";
import { SWITCHES } from "../../rules/saga/model/conditions.ts";
import { conditionName, type Creature, deathName } from "../../rules/saga/model/creature.ts";
import type { Stats } from "../../rules/saga/model/derive/index.ts";
import { METRES_PER_SQUARE, MOVEMENTS } from "../../rules/saga/model/terms.ts";
import { LAST_STEP, stepName } from "../../rules/saga/model/track.ts";
import type { Fields, FieldView } from "../sheets/fields.ts";
import { poolView, type PoolView } from "../sheets/views.ts";
import { bonusView, scoreView, type SumView } from "../sums.ts";

export interface StatView {
  id: string;
  sum: SumView;
  short: string;
  field: FieldView | false;
}

/** A derived number in its box or, while editing, the input that overrides it. */
export function statView(fields: Fields, editing: boolean, id: string, sum: Sum): StatView {
  const view = (id === "grapple" ? bonusView : scoreView)(`SAGA.Stat.${id}`, sum);
  const field = fields.at(`overrides.${id}`, { label: view.label, placeholder: sum.total });
  return { id, sum: view, short: localize(`SAGA.StatShort.${id}`), field: editing && field };
}

export interface VitalsView {
  hp: PoolView;
  shield: PoolView | false;
  counters: { field: FieldView }[];
  track: TrackView;
  defenses: StatView[];
  figures: (StatView & { footnote?: string })[];
  otherSpeeds: SumView[];
  reductions: string[];
  conditions: { id: string; label: string; active: boolean; choices: string }[];
  persistent: FieldView;
  injured: FieldView | false;
}

/** What stays in view whichever tab is open. */
export function vitalsView(
  model: ActorModel,
  { stored, stats }: { stored: Creature; stats: Stats },
  fields: Fields,
  editing: boolean,
): VitalsView {
  const stat = (id: string, sum: Sum): StatView => statView(fields, editing, id, sum);
  const speed = stats.speeds.land;

  return {
    hp: poolView(model, fields, "hp", "SAGA.Field.hp"),
    shield:
      model.ruleset.pools.includes("shield") &&
      (editing || stored.shield.max > 0) &&
      poolView(model, fields, "shield", "SAGA.Field.shield"),
    counters: [{ field: fields.at("forcePoints") }],
    track: trackView(stored),
    defenses: [
      stat("reflex", stats.reflex),
      stat("fortitude", stats.fortitude),
      stat("will", stats.will),
    ],
    figures: [
      stat("flatFooted", stats.flatFooted),
      stat("threshold", stats.threshold),
      { ...stat("speed", speed), footnote: metres(speed) },
    ],
    otherSpeeds: MOVEMENTS.values
      .filter((movement) => movement !== "land" && stored.speeds[movement] > 0)
      .map((movement) => scoreView(`SAGA.Movement.${movement}`, stats.speeds[movement])),
    reductions: stats.reductions.map(({ value, bypassedBy }) => {
      const types = bypassedBy.map((type) => localize(`SAGA.DamageType.${type}`)).join(", ");
      return localize(types ? "SAGA.Sheet.reductionBypassed" : "SAGA.Sheet.reduction", {
        value,
        types,
      });
    }),
    conditions: [...SWITCHES.values, "dead" as const].map((id) => ({
      id,
      label: localize(id === "dead" ? deathName(stored) : `SAGA.Condition.${id}`),
      active: stored[id],
      choices: JSON.stringify({ active: !stored[id] }),
    })),
    persistent: fields.at("persistent"),
    injured: stored.injured && fields.at("injured"),
  };
}

function metres({ total }: Sum): string {
  return localize("SAGA.Sheet.metres", { squares: total, metres: total * METRES_PER_SQUARE });
}

export interface TrackView {
  steps: { step: number; label: string; short: string; current: boolean; choices: string }[];
  current: number;
  label: string;
}

function trackView(creature: Creature): TrackView {
  const { step: current, nature } = creature;
  const steps = Array.from({ length: LAST_STEP + 1 }, (_, step) => ({
    step,
    label: localize(stepName(step, nature)),
    short: localize(`SAGA.StepShort.${step}`),
    current: step === current,
    choices: JSON.stringify({ step }),
  }));
  return { steps, current, label: localize(conditionName(creature)) };
}
