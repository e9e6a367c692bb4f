import { uniqBy } from "es-toolkit";
import type { Action, ActionButton, ActorState, RulesetTypes, World } from "./ruleset.ts";
import { text } from "./text.ts";

/** Actions whose buttons stand together. Each goes by its key, which is the id that macros use. */
export interface ActionGroup<T extends RulesetTypes> {
  place: ActionButton["place"];
  /** Who has these buttons, if not everyone. */
  shown?: (actor: ActorState<T>, world: World<T>) => boolean;
  actions: Record<string, Action<T>>;
}

export function actionsIn<T extends RulesetTypes>(
  groups: ActionGroup<T>[],
): Record<string, Action<T>> {
  return Object.fromEntries(groups.flatMap(({ actions }) => Object.entries(actions)));
}

/**
 * An actor's buttons. An action that is in several groups is shown in the first.
 * `names` is the translation key under which each action has its name.
 */
export function buttonsIn<T extends RulesetTypes>(
  groups: ActionGroup<T>[],
  names: string,
): (actor: ActorState<T>, world: World<T>) => ActionButton[] {
  return (actor, world) => {
    const buttons = groups
      .filter(({ shown }) => shown?.(actor, world) ?? true)
      .flatMap(({ place, actions }) =>
        Object.entries(actions)
          .filter(([, action]) => action.shown?.(actor, world) ?? true)
          .flatMap(([id, action]) => {
            const usual = {
              action: id,
              using: "",
              label: text(`${names}.${id}`),
              icon: action.icon ?? "",
              place,
            };
            return (action.buttons?.(actor, world) ?? [{}]).map((own) => ({ ...usual, ...own }));
          }),
      );
    return uniqBy(buttons, ({ action, using, place }) => `${action} ${using} ${typeof place}`);
  };
}
