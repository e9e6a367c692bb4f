import { say } from "../../host/say.ts";
import { habitOf, HABITS, setHabit } from "../../play/offers.ts";
import type { Ruleset } from "../../rules/core/ruleset.ts";
import { template } from "../templates.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
type Base = foundry.applications.api.ApplicationV2;

/** Where a user says which offers to take or decline without being asked. */
export class OfferHabits extends HandlebarsApplicationMixin(ApplicationV2) {
  static rulesets: Ruleset[] = [];

  static override DEFAULT_OPTIONS = {
    classes: ["bb", "bb-dialog"],
    position: { width: 440, height: "auto" as const },
    window: { title: "BB.Habits.name" },
  };

  static override PARTS = { habits: { template: template("habits") } };

  protected override async _prepareContext(
    ...options: Parameters<Base["_prepareContext"]>
  ): ReturnType<Base["_prepareContext"]> {
    const offers = OfferHabits.rulesets.flatMap(({ id: ruleset, offers }) =>
      Object.entries(offers).map(([kind, name]) => ({
        ruleset,
        kind,
        label: say(name),
        options: HABITS.map((value) => ({
          value,
          label: say(`BB.Habits.${value}`),
          selected: value === habitOf(game.user, ruleset, kind),
        })),
      })),
    );
    return Object.assign(await super._prepareContext(...options), { offers });
  }

  protected override async _onFirstRender(
    ...args: Parameters<Base["_onFirstRender"]>
  ): Promise<void> {
    await super._onFirstRender(...args);
    this.element.addEventListener("change", ({ target }) => {
      if (!(target instanceof HTMLSelectElement)) return;
      const habit = HABITS.find((each) => each === target.value) ?? "ask";
      void setHabit(target.dataset.ruleset ?? "", target.dataset.kind ?? "", habit);
    });
  }
}
