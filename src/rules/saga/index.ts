import { PARTY_OFFERS, partyActions } from "../core/party/index.ts";
import type { Ruleset } from "../core/ruleset.ts";
import { buttons } from "./actions/buttons.ts";
import { ACTIONS } from "./actions/index.ts";
import { usageOf } from "./actions/usage.ts";
import { withUsualRange } from "./attack/ranges.ts";
import { isOut, isReachable, STATE_FIELDS } from "./creature.ts";
import { hazardChoices } from "./hazards/index.ts";
import { sagaModel } from "./model.ts";
import { lapseOf, OFFERS } from "./offers.ts";
import { SAGA_PARTY } from "./party.ts";
import { isDefeated } from "./sides.ts";
import { run } from "./steps/run.ts";
import { stepSchema } from "./steps/step.ts";
import { standing } from "./turns/standing.ts";
import type { Saga } from "./types.ts";

export const saga: Ruleset<Saga> = {
  ...sagaModel,
  stepSchema,
  actions: { ...ACTIONS, ...partyActions(SAGA_PARTY, ACTIONS) },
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
  effectRolls: ["wake", "force", "concentrate"],
  afterItemEdit: withUsualRange,
  run,
  befalls: (item) =>
    item.type === "hazard" ? { action: "expose", choices: hazardChoices(item) } : null,
  lapseOf,
  usageOf,
  isReachable,
  buttons,
  standing,
  isDefeated,
};
