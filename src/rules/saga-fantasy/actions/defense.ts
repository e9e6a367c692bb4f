import { encounterOf } from "../../core/encounter.ts";
import { text } from "../../core/text.ts";
import { violation } from "../../saga/combat/violations.ts";
import type { Cost } from "../../saga/model/terms.ts";
import { effect, untilNextTurn } from "../../saga/model/timed.ts";
import { type Mark, mark, marking } from "../marks.ts";
import { isAskedToRefoot, setRefooting } from "../refooting.ts";
import { tell } from "../steps/report.ts";
import type { FantasyAction } from "../types.ts";
import { barredBy, defineFantasyAction, untimed } from "./define.ts";

const NIMBLE_RANKS = 5;

function defending(
  icon: string,
  id: Mark,
  cost: Cost,
  usual: number,
  nimble: number,
): FantasyAction {
  return defineFantasyAction({ icon, cost }, ({ actor: { ref, name } }, world) => {
    const bonus = world.actor(ref).system.ranks.acrobatics >= NIMBLE_RANKS ? nimble : usual;
    const stance = mark(id, { effects: [effect("defenses", bonus)], ...untilNextTurn(ref) });
    return {
      steps: [
        marking(ref, [stance], "partialDefense", "totalDefense"),
        tell("defends", { name, bonus }),
      ],
    };
  });
}

export const takePartialDefense = defending("fa-shield-halved", "partialDefense", "standard", 2, 4);
export const takeTotalDefense = defending("fa-shield", "totalDefense", "full", 5, 8);

/** Declared at any time, so that the end of a round waits for nobody. A second click takes it back. */
export const refoot = untimed(
  { icon: "fa-dice-d20" },
  ({ ref: actor, name, system }, _form, _intent, { encounter }) => {
    if (!encounterOf(encounter, actor)) return barredBy(violation("notFighting", { name }));
    if (system.refooting === "used") return barredBy(text("FANTASY.Objection.refooted"));
    const state = system.refooting === "unused" ? "declared" : "unused";
    return { steps: [setRefooting({ actor, state }), tell(`refooting_${state}`, { name })] };
  },
);

/** The same in the tracker, for whoever is being asked. */
export const refootWhenAsked: FantasyAction = {
  ...refoot,
  shown: isAskedToRefoot,
  buttons: ({ system }) => [
    system.refooting === "declared" ? { label: text("FANTASY.Turn.stay") } : {},
  ],
};
