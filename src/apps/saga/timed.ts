import { say } from "../../host/say.ts";
import { signed } from "../../rules/core/text.ts";
import type { Creature } from "../../rules/saga/creature.ts";
import { timedLabel } from "../../rules/saga/timed.ts";
import { endOf } from "../sheets/timed.ts";

/** What is affecting a creature for now, each with where it came from and when it ends. */
export function timedView({ stored }: { stored: Pick<Creature, "timed"> }): object[] {
  return stored.timed.map((each, index) => ({
    index,
    label: say(timedLabel(each)),
    details: [
      ...each.effects.map(
        ({ target, value }) => `${say(`SAGA.EffectTarget.${target}`)} ${signed(value)}`,
      ),
      ...(each.progress > 0
        ? [
            say(each.kind === "moving" ? "SAGA.Turn.squaresLeft" : "SAGA.Sheet.progress", {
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
