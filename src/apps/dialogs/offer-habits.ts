import { chosenRules } from "../../data/chosen-ruleset.ts";
import { withRules } from "../../data/loading.ts";
import { say } from "../../host/say.ts";
import {
  fallbackOf,
  habitOf,
  HABITS,
  setFallback,
  setHabit,
  type Habit,
} from "../../play/offers.ts";
import { template } from "../templates.ts";
import { isTag } from "../../host/dom.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
type Base = foundry.applications.api.ApplicationV2;

/** Where a user says which offers to take or decline without being asked. */
export class OfferHabits extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    classes: ["bb", "bb-dialog"],
    position: { width: 560, height: "auto" as const },
    window: { title: "BB.Habits.name" },
  };

  static override PARTS = { habits: { template: template("habits") } };

  protected override async _prepareContext(
    ...options: Parameters<Base["_prepareContext"]>
  ): ReturnType<Base["_prepareContext"]> {
    const choices = (prefix: string, chosen: Habit): object[] =>
      HABITS.map((value) => ({
        value,
        label: say(`${prefix}.${value}`),
        selected: value === chosen,
      }));
    const chosen = await withRules(chosenRules);
    const offers = (chosen ? [chosen] : []).flatMap((ruleset) =>
      Object.entries(ruleset.offers).map(([kind, { name }]) => ({
        ruleset: ruleset.id,
        kind,
        label: say(name),
        habits: choices("BB.Habits", habitOf(game.user, ruleset.id, kind)),
        fallbacks: game.user.isGM && choices("BB.Fallback", fallbackOf(ruleset, kind)),
      })),
    );
    return Object.assign(await super._prepareContext(...options), { offers, isGM: game.user.isGM });
  }

  protected override async _onFirstRender(
    ...args: Parameters<Base["_onFirstRender"]>
  ): Promise<void> {
    await super._onFirstRender(...args);
    this.element.addEventListener("change", ({ target }) => {
      if (!isTag(target, "select")) return;
      const habit = HABITS.find((each) => each === target.value) ?? "ask";
      const set = target.hasAttribute("data-fallback") ? setFallback : setHabit;
      void set(target.dataset.ruleset ?? "", target.dataset.kind ?? "", habit);
    });
  }
}
