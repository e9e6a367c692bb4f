import type { ActorModel } from "../../data/actor-model.ts";
import { refOf } from "../../data/refs.ts";
import { localize } from "../../host/localize.ts";
import { lackOf } from "../../play/plans.ts";
import { worldOf } from "../../play/snapshot.ts";
import type { Intent } from "../../rules/core/intent.ts";
import { planAction } from "../../rules/core/plans.ts";
import type { Ruleset, World } from "../../rules/core/ruleset.ts";
import { UserError } from "../../rules/core/text.ts";
import { buttonsOf, type ButtonView, buttonView } from "../buttons.ts";
import { standingView, type StandingView } from "../standing.ts";

/** With more groups than this the list has a search box. */
const FEW_GROUPS = 3;

export interface ActionListView {
  standing: StandingView;
  searchable: boolean;
  groups: {
    id: string;
    title: string;
    violation: string | undefined;
    buttons: (ButtonView & { violates: boolean; violation: string | undefined })[];
  }[];
}

/** Every action as a button, under its heading, with what the rules would say against it now. */
export function actionListView(model: ActorModel): ActionListView | null {
  if (model.parent.pack) return null;
  const { rules: ruleset } = model;
  const world = worldOf(model);
  const actor = refOf(model.parent);

  const groups = new Map<string, (ButtonView & { violations: string[] })[]>();
  for (const button of buttonsOf(model, world)) {
    if (typeof button.place === "string") continue;
    const intent = { action: button.action, using: button.using, actor, choices: {}, targets: [] };
    const view = { ...buttonView(button), violations: violationsOf(ruleset, world, intent) };
    groups.set(button.place.heading, [...(groups.get(button.place.heading) ?? []), view]);
  }

  return {
    standing: standingView(model, world),
    searchable: groups.size > FEW_GROUPS,
    groups: [...groups].map(([heading, buttons]) => {
      const common = commonViolation(buttons.map(({ violations }) => violations));
      return {
        id: heading,
        title: localize(heading),
        violation: common,
        buttons: buttons.map((button) => ({
          ...button,
          violates: button.violations.length > 0,
          violation: button.violations.find((each) => each !== common),
        })),
      };
    }),
  };
}

/** What stands against most of a group is said once, beside its heading. */
function commonViolation(group: string[][]): string | undefined {
  const isCommon = (violation: string): boolean =>
    group.filter((each) => each.includes(violation)).length > group.length / 2;
  return group.flat().find(isCommon);
}

function violationsOf(ruleset: Ruleset, world: World, intent: Intent): string[] {
  try {
    const { missing, violations = [] } = planAction(ruleset, world, intent);
    const lack = missing && lackOf(ruleset, world, intent);
    return [...(lack ? [lack] : []), ...violations].map((violation) => localize(violation));
  } catch (error) {
    if (error instanceof UserError) return [localize(error.reason)];
    throw error;
  }
}
