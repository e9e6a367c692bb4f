import { FifthModel } from "../../data/fifth/creature-model.ts";
import { localize } from "../../host/localize.ts";
import { actorStateOf } from "../../play/actors.ts";
import { worldOf } from "../../play/snapshot.ts";
import { encounterOf } from "../../rules/core/encounter.ts";
import { type Creature, isDown } from "../../rules/fifth/creature.ts";
import { isDying } from "../../rules/fifth/steps/death.ts";
import { MOVEMENTS, POOLS } from "../../rules/fifth/terms.ts";
import { modifier, sum } from "../../rules/fifth/words.ts";
import { Fields, type FieldView } from "../sheets/fields.ts";
import { poolView } from "../sheets/views.ts";
import { bonusView, scoreView, type SumView } from "../sums.ts";

export interface FifthVitalsView {
  pools: FifthPoolView[];
  deathSaves: DeathSaveView[] | false;
  prompted: boolean;
  fate: string | false;
  figures: FigureView[];
  traits: string[];
}

/** What stays in view whichever tab is open. */
export function vitalsView(model: FifthModel, fields: Fields, editing: boolean): FifthVitalsView {
  const { stored } = model;
  const actorState = actorStateOf(model);
  const dying = isDying(actorState);
  return {
    pools: poolViews(model, fields, editing),
    deathSaves: dying && deathSaveViews(stored),
    // In a fight the turn's card asks for the roll, and a button here would invite a second.
    prompted: dying && encounterOf(worldOf(model).encounter, actorState.ref) !== null,
    fate:
      isDown(stored) && !dying && localize(`FIFTH.Condition.${stored.dead ? "dead" : "stable"}`),
    figures: figureViews(model, fields, editing),
    traits: traitsOf(model),
  };
}

export interface FifthPoolView {
  temporary: FieldView | false;
  max: number;
  name: string;
  label: string;
  value: number;
  percent: number;
  maxField: FieldView;
}

function poolViews(model: FifthModel, fields: Fields, editing: boolean): FifthPoolView[] {
  const { stored, stats, ruleset } = model;
  return POOLS.values
    .filter((name) => ruleset.pools.includes(name))
    .filter((name) => editing || stored[name].max > 0 || stored.temporary[name] > 0)
    .map((name) => ({
      ...poolView(model, fields, name, `FIFTH.Pool.${name}`),
      // Exhaustion can lower it.
      ...(name === "hp" && { max: stats.maximumHp }),
      temporary:
        (name === "hp" || stored.temporary[name] > 0) &&
        fields.at(`temporary.${name}`, { label: localize(`FIFTH.Temporary.${name}`) }),
    }));
}

export interface DeathSaveView {
  title: string;
  tone: string;
  marks: { made: boolean; label: string; choices: string }[];
}

/** A click on a mark fills up to it, and a click on the last that is filled clears it. */
function deathSaveViews({ deathSaves }: Creature): DeathSaveView[] {
  return (["successes", "failures"] as const).map((kind) => ({
    title: localize(`FIFTH.Sheet.${kind}`),
    tone: kind === "successes" ? "success" : "harm",
    marks: [1, 2, 3].map((count) => ({
      made: count <= deathSaves[kind],
      label: `${localize(`FIFTH.Choice.${kind}`)}: ${count}`,
      choices: JSON.stringify({ [kind]: count === deathSaves[kind] ? count - 1 : count }),
    })),
  }));
}

export interface FigureView {
  short: string;
  id: string;
  sum: SumView;
  field?: FieldView | false;
}

function figureViews(
  { stored, stats }: FifthModel,
  fields: Fields,
  editing: boolean,
): FigureView[] {
  const armorClass = scoreView("FIFTH.Stat.armorClass", stats.armorClass);
  const speed = sum([
    modifier("base", stored.speeds.walk),
    modifier("situation", stats.speeds.walk - stored.speeds.walk),
  ]);
  // The Details tab has this input too, so this one needs an id of its own.
  const walk = fields.at("speeds.walk", { label: localize("FIFTH.Sheet.speed") });
  const typed = { label: armorClass.label, placeholder: armorClass.total };
  return [
    {
      id: "armorClass",
      sum: armorClass,
      field: editing && fields.at("overrides.armorClass", typed),
    },
    { id: "initiative", sum: bonusView("FIFTH.Sheet.initiative", stats.initiative) },
    {
      id: "speed",
      sum: scoreView("FIFTH.Sheet.speed", speed),
      field: editing && { ...walk, id: `${walk.id}-figure` },
    },
  ].map((figure) => ({ ...figure, short: figure.sum.label }));
}

function named(labels: string, ids: string[]): string {
  return [...new Set(ids)].map((id) => localize(`${labels}.${id}`)).join(", ");
}

/** The rest of a stat block's head: senses, other speeds and protections. */
function traitsOf({ stored, stats }: FifthModel): string[] {
  const { level, hitDice, vision } = stored;
  const listed = (key: string, ids: string[], labels = "FIFTH.DamageType"): string[] =>
    ids.length > 0 ? [localize(`FIFTH.Sheet.${key}`, { list: named(labels, ids) })] : [];
  return [
    localize("FIFTH.Sheet.passivePerception", { value: stats.passivePerception }),
    localize("FIFTH.Sheet.hitDice", {
      left: Math.max(0, level - hitDice.spent),
      sides: hitDice.sides,
    }),
    ...(stats.attackCount > 1
      ? [localize("FIFTH.Sheet.attacks", { count: stats.attackCount })]
      : []),
    ...(vision === "normal" ? [] : [localize(`FIFTH.Vision.${vision}`)]),
    ...MOVEMENTS.values
      .filter((way) => way !== "walk" && stored.speeds[way] > 0)
      .map((way) =>
        localize("FIFTH.Sheet.sized", {
          what: localize(`FIFTH.Movement.${way}`),
          feet: stats.speeds[way],
        }),
      ),
    ...listed("resists", stats.resistances),
    ...listed("immune", stats.immunities),
    ...listed("vulnerable", stored.vulnerabilities),
    ...listed("never", stored.conditionImmunities, "FIFTH.Condition"),
    ...stored.reductions.map(({ value, types }) =>
      localize(types.length > 0 ? "FIFTH.Sheet.reducesOnly" : "FIFTH.Sheet.reduces", {
        value,
        list: named("FIFTH.DamageType", types),
      }),
    ),
  ];
}
