import { options, type ValueOf } from "../../core/schema.ts";
import { type Text, text } from "../../core/text.ts";
import { labelOf } from "../model/choice.ts";
import { hasAbility } from "../model/derive/basis.ts";
import { SKILLS } from "../model/skills.ts";
import { beforeClass } from "./advance.ts";
import { barsOnBody, bodyKindOf } from "./body.ts";
import { judge } from "./character.ts";
import { isBeast } from "./classes.ts";
import { type Slot, SLOTS, withPicks } from "./draft.ts";
import { barsIn, barsOnSkills } from "./offers.ts";
import { type Plan, standingWith } from "./plan.ts";
import { barsOnClass, needs, unless } from "./requirements.ts";
import { faultsOfScores, pointsLeft } from "./scores.ts";

/** The builder's steps, in order. */
export const STAGES = options(SLOTS.labels, [
  "species",
  "abilities",
  "class",
  "body",
  "increases",
  ...SLOTS.values,
  "languages",
  "hitPoints",
  "credits",
  "summary",
]);
export type Stage = ValueOf<typeof STAGES>;

export function isSlot(stage: string): stage is Slot {
  return SLOTS.values.some((slot) => slot === stage);
}

/** The steps that this level has. */
export function stagesOf({ draft, owed, first }: Plan): Stage[] {
  const { class: entry } = draft;
  const has: Record<Stage, unknown> = {
    ...owed,
    species: first,
    abilities: first,
    class: true,
    body: bodyKindOf(draft, first),
    hitPoints: entry && !(first && entry.system.startingHitPoints),
    credits: first && entry && !isBeast(entry),
    summary: true,
  };
  return STAGES.values.filter((stage) => has[stage]);
}

/** What keeps a step from being done. A waiver lifts what is barred, but not what is missing. */
export function faultsOf(stage: Stage, plan: Plan): Text[] {
  return [...missingIn(stage, plan), ...(plan.draft.waived ? [] : barredIn(stage, plan))];
}

/** What a step may leave unused, though seldom on purpose. */
export function unusedIn(stage: Stage, { draft, owed }: Plan): Text[] {
  const left: Partial<Record<Stage, number>> = {
    abilities: pointsLeft(draft),
    languages: owed.languages - draft.languages.filter(Boolean).length,
    naturalWeapon: Number(draft.picks.naturalWeapon.length === 0),
  };
  const count = left[stage] ?? 0;
  return count > 0 ? [text(`SAGA.Build.Unused.${stage}`, { count })] : [];
}

function missingIn(stage: Stage, { draft, owed }: Plan): Text[] {
  const { class: entry } = draft;
  const short = (count: number): Text[] => unless(count <= 0, "short", { count });
  switch (stage) {
    case "species":
      return short(Number(!draft.species && !(entry && isBeast(entry))));
    case "class":
      return short(Number(!entry));
    case "abilities":
      return faultsOfScores(draft);
    case "increases":
      return short(owed.increases - new Set(draft.increases).size);
    case "skills":
      return short(owed.skills - draft.skills.length - draft.picks.skills.length);
    case "hitPoints":
      return unless(draft.hitPoints !== null, "noHitPoints");
    case "credits":
      return unless(draft.credits !== null || !entry?.system.credits.dice, "noCredits");
    case "naturalWeapon":
      return [];
    default:
      return isSlot(stage) ? short(owed[stage] - draft.picks[stage].length) : [];
  }
}

/** The choices of a step that the rules do not allow, each judged with all the others made. */
export function barredIn(stage: Stage, plan: Plan): Text[] {
  const { draft, before, library } = plan;
  const { class: entry } = draft;
  const about = (name: Text, bars: Text[]): Text[] =>
    bars.map((reason) => needs("about", { name, reason }));
  if (!entry) return [];
  switch (stage) {
    case "class":
      return about(
        labelOf(entry),
        barsOnClass(entry, judge(beforeClass(before, draft, library), library), library),
      );
    case "body":
      return barsOnBody(draft, before);
    case "increases":
      return unless(
        draft.increases.every((each) => hasAbility(before.creature, each)),
        "noConstitution",
      );
    case "hitPoints":
      return unless((draft.hitPoints ?? 0) <= entry.system.hitDie, "hitDie", {
        die: entry.system.hitDie,
      });
    case "skills": {
      const bars = barsOnSkills(plan);
      return draft.skills.flatMap((skill) => about(text(`${SKILLS.labels}.${skill}`), bars[skill]));
    }
    default:
      if (!isSlot(stage)) return [];
      return draft.picks[stage].flatMap((item, index, all) => {
        const who = standingWith(plan, withPicks(draft, stage, all.toSpliced(index, 1)));
        return about(labelOf(item), barsIn(stage, who, plan)(item));
      });
  }
}

/** Half the die and one more. */
export function averageOf(die: number): number {
  return Math.floor(die / 2) + 1;
}
