import { localize } from "../../host/localize.ts";
import { actorStateOf } from "../../play/actors.ts";
import { rulesOfFight } from "../../play/encounter.ts";
import { party } from "../../play/party.ts";
import { snapshot } from "../../play/snapshot.ts";
import { total } from "../../rules/core/records.ts";

export interface EncounterView {
  text: string;
  difficulty: string;
  hint: string;
}

/** For the GM: the level of the foes in the tracker, against that of the heroes in it or else of the party. */
export function encounterView(combat: Combat.Implementation): EncounterView | null {
  const ruleset = rulesOfFight(combat);
  const challenges = ruleset?.party.challenges;
  if (!ruleset || !challenges || !game.user.isGM) return null;

  const world = snapshot(ruleset, { scene: combat.scene?.id ?? null, combat: combat.id });
  const refs = new Set(
    world.encounter?.seats.flatMap(({ actor, brings = [] }) => [actor, ...brings]),
  );
  const fighters = [...refs].map((ref) => world.actor(ref));
  const present = fighters.filter(({ hero }) => hero);
  const against =
    present.length > 0
      ? present
      : party()
          .filter((each) => each.ruleset.id === ruleset.id)
          .map(actorStateOf);
  const foes = fighters
    .filter(({ side, hero }) => side === "hostile" && !hero)
    .map((foe) => ruleset.party.rate(foe).challenge ?? 0);
  if (foes.length === 0 || against.length === 0) return null;

  const { level, partyLevel, difficulty } = challenges.rateEncounter(
    foes,
    against.map((hero) => challenges.levelOf(hero)),
  );
  return {
    text: localize("BB.Tracker.encounter", { level, partyLevel }),
    difficulty: localize(difficulty),
    hint: localize("BB.Tracker.encounterHint", { sum: total(foes), heroes: against.length }),
  };
}
