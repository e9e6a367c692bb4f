import { checked, said } from "../../support/texts.ts";
import { sagaFight } from "../cast.ts";

/** Someone of level 0 with all abilities at 10, so that every check starts at +0. */
export const alone = (items = [], more = {}) => sagaFight({ hero: { items, ...more } });

export const trained = (...skills) => ({
  skills: Object.fromEntries(skills.map((skill) => [skill, { trained: true }])),
});

export const check = (fight, using, dice, choices = {}) =>
  fight.act("hero", "skillCheck", { using, with: choices, dice });

export const refusals = (fight, using, choices = {}) =>
  fight.violations("hero", "skillCheck", { using, with: choices });

export const labels = (card) => card.buttons.map(({ label }) => checked(label));

export const rerollBy = (name) => said("Button.reroll", { name });

export const tags = (plan) => plan.tags.map(checked);

/** Presses a button that amends the card, as the referee takes it. `label` is a `said`. */
export function press(card, label, dice = []) {
  const { choices, target } = card.buttons.find((button) => label.asymmetricMatch(button.label));
  const { intent } = card.progress;
  const set = (each) => ({ ...each, choices: { ...each.choices, ...choices } });
  const targets = intent.targets.map((each, index) => (index === target ? set(each) : each));
  const amended = target === undefined ? set(intent) : { ...intent, targets };
  return card.replay(amended, dice);
}
