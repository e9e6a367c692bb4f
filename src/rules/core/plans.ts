import { type Choices, CHOSEN_TARGETS, type Intent } from "./intent.ts";
import type { Plan, Ruleset, Violation, World } from "./ruleset.ts";
import { type Text, UserError } from "./text.ts";

export function planAction(ruleset: Ruleset, world: World, intent: Intent): Plan {
  const action = Object.hasOwn(ruleset.actions, intent.action) && ruleset.actions[intent.action];
  if (!action) throw new UserError("BB.Problem.unknownAction", { action: intent.action });
  const { violations = [], ...plan } = action.plan(intent, world);
  // Several attacks at one target can each raise the same violation.
  const distinct = new Map(violations.map((each) => [JSON.stringify(each), each]));
  const objected = { ...plan, violations: [...distinct.values()] };
  return { ...objected, missing: plan.missing ?? futilityOf(objected) };
}

/** Why the action can achieve nothing, if that is so. */
export function futilityOf({ violations }: Pick<Plan, "violations">): Text | undefined {
  return violations?.find(({ futile }) => futile);
}

/** The intent with every default written in, as its plan found them. */
export function settledIntent(intent: Intent, plan: Plan): Intent {
  const targets = (plan.aims ?? intent.targets).map(({ ref, choices }, index) => ({
    ref,
    choices: plan.targets?.[index]?.settled() ?? choices,
  }));
  const caught = !!plan.aims && (!!plan.area || plan.aims.length > intent.targets.length);
  const choices = { ...plan.form.settled(), ...(caught && { [CHOSEN_TARGETS]: true }) };
  return { ...intent, choices, targets };
}

/** Marks violations as saying that the action could achieve nothing. */
export function futile(violations: Text[]): Violation[] {
  return violations.map((each) => ({ ...each, futile: true }));
}

/** The ids among an intent's choices, and its targets', that its action never looks at. */
export function unreadChoices(ruleset: Ruleset, world: World, intent: Intent): string[] {
  const read = new Set<string | symbol>();
  const watched = (choices: Choices): Choices =>
    new Proxy(choices, {
      get(own, id) {
        read.add(id);
        return typeof id === "string" ? own[id] : undefined;
      },
    });
  const targets = intent.targets.map(({ ref, choices }) => ({ ref, choices: watched(choices) }));
  const { missing } = planAction(ruleset, world, {
    ...intent,
    choices: watched(intent.choices),
    targets,
  });
  // An action that lacks something stops reading early.
  if (missing) return [];
  const given = [intent, ...intent.targets].flatMap(({ choices }) => Object.keys(choices));
  return [...new Set(given)].filter((id) => !read.has(id));
}
