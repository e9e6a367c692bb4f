import * as v from "valibot";
import type { Rolling } from "../../core/dice.ts";
import { note } from "../../core/lines.ts";
import { areFoes, company } from "../../core/sides.ts";
import { give, lift } from "../condition-changes.ts";
import { held, heldBy } from "../held.ts";
import { activeFoes, isHiddenFrom } from "../map/sight.ts";
import { defineStep } from "../step-table.ts";
import type { FifthActor, FifthOutcome } from "../types.ts";
import { about, addLine } from "../words.ts";
import { type Attempt, attemptSchema } from "./parts.ts";
import { FAILURE, namedAttempt, rollAttempt, SUCCESS } from "./tests.ts";

/** Hides from each foe whose Perception does not beat the Stealth check. */
export const rollToHide = defineStep(
  "hide",
  { attempt: attemptSchema },
  function* ({ attempt }, world): Rolling<FifthOutcome> {
    const hider = world.actor(attempt.actor);
    const stealth = yield* rollAttempt("stealth", attempt, world);
    const foes = activeFoes(hider, world);
    const lines = [...stealth.lines];
    const noticing: FifthActor[] = [];
    for (const foe of foes) {
      let perception = foe.stats.passivePerception;
      if (world.settings.edition.opposedHiding) {
        const look: Attempt = { kind: "check", actor: foe.ref, name: "perception" };
        const rolled = yield* rollAttempt(`${foe.ref}-`, look, world, namedAttempt(look, world));
        lines.push(...rolled.lines);
        perception = rolled.total;
      }
      if (perception > stealth.total) noticing.push(foe);
    }
    lines.push(...noticing.map((foe) => note(about(foe, "notices", { other: hider.name }))));

    const hides = noticing.length < Math.max(1, foes.length);
    const hidden = held("hidden", {
      ends: "encounter",
      difficulty: Math.max(0, stealth.total),
      except: noticing.map(({ ref }) => ref),
    });
    return {
      lines,
      verdict: hides ? SUCCESS : FAILURE,
      next: [...stealth.steps, hides ? give(hider.ref, hidden) : lift(hider.ref, "hidden")],
    };
  },
);

/** A check against the GM's DC, if there is one, that also finds those whose Stealth it beats. */
export const rollToSearch = defineStep(
  "search",
  { attempt: attemptSchema, difficulty: v.nullable(v.number()) },
  function* ({ attempt, difficulty }, world): Rolling<FifthOutcome> {
    const searcher = world.actor(attempt.actor);
    const { total, lines, steps } = yield* rollAttempt("search", attempt, world);
    const found = company(searcher, world)
      .filter((other) => areFoes(searcher, other) && isHiddenFrom(other, searcher))
      .flatMap((other) =>
        heldBy(other, "hidden")
          .filter((hidden) => total > hidden.difficulty)
          .flatMap((hidden) => [
            addLine(searcher, "notices", { other: other.name }),
            give(other.ref, { ...hidden, except: [...hidden.except, searcher.ref] }),
          ]),
      );
    return {
      lines,
      ...(difficulty !== null && { verdict: total >= difficulty ? SUCCESS : FAILURE }),
      next: [...steps, ...found],
    };
  },
);
