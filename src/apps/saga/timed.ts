import { localize } from "../../host/localize.ts";
import { signed, text } from "../../rules/core/text.ts";
import type { Creature } from "../../rules/saga/model/creature.ts";
import { timedLabel } from "../../rules/saga/model/timed.ts";
import { endOf } from "../sheets/timed.ts";
import { effectLine } from "./describe-effects.ts";

export interface TimedView {
  index: number;
  label: string;
  details: string[];
  ends: string;
}

/** What is affecting a creature for now, each with where it came from and when it ends. */
export function timedView({ stored }: { stored: Pick<Creature, "timed"> }): TimedView[] {
  return stored.timed.map((each, index) => ({
    index,
    label: localize(timedLabel(each)),
    details: [
      ...each.effects.map((effect) =>
        effect.kind === "modifier"
          ? `${localize(`SAGA.EffectTarget.${effect.target}`)} ${signed(effect.value)}`
          : effectLine(effect),
      ),
      ...(each.progress > 0
        ? [
            localize(each.kind === "moving" ? "SAGA.Turn.squaresLeft" : "SAGA.Sheet.progress", {
              progress: each.progress,
              squares: each.progress,
            }),
          ]
        : []),
      ...(each.kind === "readied" && each.name ? [each.name] : []),
      ...(each.source ? [each.source] : []),
    ],
    ends: each.kind === "wakingHourly" ? "" : endOf(each),
  }));
}

export interface HazardView {
  name: string;
  details: string[];
}

/** The hazards that go on attacking a creature, each with what it does and what ends it. */
export function hazardsView({ hazards }: Creature): HazardView[] {
  return hazards.map(({ name, attack, defense, damage, treatment }) => ({
    name,
    details: [
      localize("SAGA.Sheet.hazardAttack", {
        attack: signed(attack),
        defense: text(`SAGA.Stat.${defense}`),
      }),
      ...(damage ? [damage] : []),
      ...(treatment > 0 ? [localize("SAGA.Sheet.hazardTreatment", { difficulty: treatment })] : []),
    ],
  }));
}
