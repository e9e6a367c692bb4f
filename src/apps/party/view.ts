import { ActorModel } from "../../data/actor-model.ts";
import { chosenRules } from "../../data/chosen-ruleset.ts";
import { refOf } from "../../data/refs.ts";
import { localize } from "../../host/localize.ts";
import { actorStateOf } from "../../play/actors.ts";
import { heroes, isAway, party } from "../../play/party.ts";
import { seesNumbersOf } from "../../play/permissions.ts";
import { poolOf } from "../../play/pools.ts";
import { purseOf } from "../../rules/core/party/rules.ts";
import { total } from "../../rules/core/records.ts";
import { text, verbatim } from "../../rules/core/text.ts";
import { percentOf } from "../sheets/views.ts";

export interface PartyView {
  isGM: boolean;
  heroes: { name: string; figures: { label: string }[] }[];
  columns: string[] | undefined;
  rests: { action: string; label: string }[] | undefined;
  words: { experience: string; credits: string } | undefined;
  wealth: string | undefined;
}

export function partyView(): PartyView {
  const rules = chosenRules()?.party;
  const rows = heroes()
    .filter(({ parent }) => seesNumbersOf(refOf(parent)))
    .map(heroView);
  const purses = party().map(({ stored }) => purseOf(stored).credits);
  return {
    isGM: game.user.isGM,
    heroes: rows,
    columns: rows[0]?.figures.map(({ label }) => label),
    rests: rules?.rests().map(({ action, label }) => ({ action, label: localize(label) })),
    words: rules && {
      experience: inSentence(rules.words.experience),
      credits: inSentence(rules.words.credits),
    },
    wealth:
      rules &&
      localize("BB.Party.wealth", {
        what: text(rules.words.credits),
        amount: counted(total(purses)),
      }),
  };
}

function inSentence(key: string): string {
  return localize(key).toLocaleLowerCase(game.i18n.lang);
}

function counted(amount: number): string {
  return amount.toLocaleString(game.i18n.lang);
}

function heroView(model: ActorModel): { name: string; figures: { label: string }[] } {
  const { parent, rules: ruleset, stored } = model;
  const actorState = actorStateOf(model);
  const health = poolOf(model, ruleset.pools[0] ?? "");
  const { experience, credits } = purseOf(stored);
  const { words, challenges } = ruleset.party;
  const figures = [
    ...ruleset.party.glance(actorState),
    { label: text(words.experience), value: verbatim(counted(experience)) },
    { label: text(words.credits), value: verbatim(counted(credits)) },
  ];
  const active = ruleset.conditionsOf(actorState);
  const view = {
    ref: actorState.ref,
    name: actorState.name,
    img: actorState.img,
    away: isAway(model),
    owned: parent.isOwner,
    opens: parent.visible,
    health: health && { ...health, percent: percentOf(health.value, health.max) },
    conditions: ruleset.conditions
      .filter(({ id }) => active.includes(id))
      .map(({ label }) => localize(label)),
    levelDue:
      challenges && challenges.levelAt(experience) > Math.max(1, challenges.levelOf(actorState)),
    figures: figures.map(({ label, value }) => ({
      label: localize(label),
      value: typeof value === "number" ? value : localize(value),
    })),
  };
  return view;
}
