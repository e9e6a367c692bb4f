import { chosenRules } from "../../data/chosen-ruleset.ts";
import { withRules } from "../../data/loading.ts";
import { isTag } from "../../host/dom.ts";
import { localize } from "../../host/localize.ts";
import {
  type AutoAnswer,
  autoAnswerOf,
  fallbackOf,
  HABITS,
  setFallback,
  setHabit,
} from "../../play/offers.ts";
import { template } from "../templates.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
type Base = foundry.applications.api.ApplicationV2;

export interface AnswerOption {
  value: string;
  label: string;
  selected: boolean;
}

/** Where a user says which offers to take or decline without being asked. */
export class AutoAnswers extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    classes: ["bb", "bb-dialog"],
    position: { width: 560, height: "auto" as const },
    window: { title: "BB.Habits.name" },
  };

  static override PARTS = { habits: { template: template("habits") } };

  protected override async _prepareContext(
    ...options: Parameters<Base["_prepareContext"]>
  ): ReturnType<Base["_prepareContext"]> {
    const choices = (prefix: string, chosen: AutoAnswer): AnswerOption[] =>
      HABITS.map((value) => ({
        value,
        label: localize(`${prefix}.${value}`),
        selected: value === chosen,
      }));
    const chosen = await withRules(chosenRules);
    const offers = (chosen ? [chosen] : []).flatMap((ruleset) =>
      Object.entries(ruleset.offers).map(([kind, { name }]) => ({
        ruleset: ruleset.id,
        kind,
        label: localize(name),
        habits: choices("BB.Habits", autoAnswerOf(game.user, ruleset.id, kind)),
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
