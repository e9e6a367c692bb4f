import { note } from "../lines.ts";
import type { Action } from "../ruleset.ts";
import { text, UserError } from "../text.ts";
import type { Call, PartyRules, PartyTypes } from "./rules.ts";

export function callKey({ action, using }: Call): string {
  return `${action} ${using}`;
}

/** One hero's part in a check that the GM asks of everyone. It waits for that hero's player to roll. */
export function askCheck<T extends PartyTypes>(
  rules: PartyRules<T>,
  own: Record<string, Action<T>>,
): Action<T> {
  return {
    reserved: "gm",
    plan(intent, world) {
      const call = rules.checks().find((each) => callKey(each) === intent.using);
      const action = call && own[call.action];
      if (!action) throw new UserError("BB.Problem.unknownAction", { action: intent.using });
      const choices = { ...call.choices, ...intent.choices };
      const {
        opening,
        violations = [],
        ...plan
      } = action.plan({ ...intent, action: call.action, using: call.using, choices }, world);
      // What stands against one hero's check must not block everyone's.
      const lines = violations.map((reason) => note(reason, "warning"));
      const offer = {
        kind: "askedCheck",
        to: intent.actor,
        prompt: text("BB.Party.Offer.prompt", {
          name: world.actor(intent.actor).name,
          check: call.label,
        }),
        options: [
          { id: "roll", label: text("BB.Party.Offer.roll"), steps: opening.next ?? [] },
          { id: "decline", label: text("BB.Party.Offer.decline"), steps: [] },
        ],
      };
      return { ...plan, opening: { lines, offer } };
    },
  };
}
