import { buttonsIn } from "../core/action-list.ts";
import { rollForOrder, runRollForOrder } from "../core/initiative.ts";
import { implementPartySteps, PARTY_OFFERS, partyActions } from "../core/party/index.ts";
import type { Ruleset } from "../core/ruleset.ts";
import {
  advanceTurn,
  beginTurn,
  callTurn,
  runAdvanceTurn,
  runBeginTurn,
  runCallTurn,
} from "../core/turn-order.ts";
import { ACTION_LIST, ACTIONS } from "./action-list.ts";
import { withChangeAnswered } from "./combat/events.ts";
import { isDefeated } from "./combat/sides.ts";
import { SAGA_STEPS } from "./combat/step-table.ts";
import { SAGA_TURNS } from "./combat/turn/rules.ts";
import { trackerRow } from "./combat/turn/tracker-row.ts";
import { hazardChoices } from "./hazards/actions.ts";
import { sagaModel } from "./model.ts";
import { isOut, isReachable, STATE_FIELDS } from "./model/creature.ts";
import { withUsualRange } from "./model/ranges.ts";
import type { Saga } from "./model/types.ts";
import { lapseOf, OFFERS } from "./offers.ts";
import { SAGA_PARTY } from "./party.ts";
import { usageOf } from "./usage.ts";

implementPartySteps(SAGA_STEPS, () => SAGA_PARTY);
SAGA_STEPS.implement(rollForOrder, (step, world) => runRollForOrder(SAGA_TURNS, step, world));
SAGA_STEPS.implement(advanceTurn, runAdvanceTurn);
SAGA_STEPS.implement(beginTurn, (step, world) => runBeginTurn(SAGA_TURNS, step, world));
SAGA_STEPS.implement(callTurn, (step, world) => runCallTurn(SAGA_TURNS, step, world));

export const saga: Ruleset<Saga> = {
  ...sagaModel,
  actions: { ...ACTIONS, ...partyActions(SAGA_PARTY, ACTIONS) },
  choiceNames: ["SAGA.Choice"],
  party: SAGA_PARTY,
  offers: { ...OFFERS, ...PARTY_OFFERS },
  consequences: [
    { label: "BB.Odds.track", befell: (before, after) => after.system.step > before.system.step },
    {
      label: "BB.Odds.drop",
      befell: (before, after) => !isOut(before.system) && isOut(after.system),
    },
  ],
  stateFields: STATE_FIELDS,
  afterItemEdit: withUsualRange,
  readStep(step) {
    const ready = SAGA_STEPS.read(step);
    return {
      ...ready,
      *run(world) {
        return withChangeAnswered(yield* ready.run(world), world);
      },
    };
  },
  onDrop: (item) =>
    item.type === "hazard" ? { action: "expose", choices: hazardChoices(item) } : null,
  lapseOf,
  usageOf,
  isReachable,
  buttons: buttonsIn(ACTION_LIST, "SAGA.Action"),
  trackerRow,
  isDefeated,
};
