import { localize } from "../../../host/localize.ts";
import { bodyKindOf } from "../../../rules/saga/building/body.ts";
import { nameFor } from "../../../rules/saga/building/character.ts";
import { treesOf } from "../../../rules/saga/building/classes.ts";
import { type Listed, offersFor, typeFor } from "../../../rules/saga/building/offers.ts";
import type { Plan } from "../../../rules/saga/building/plan.ts";
import { allotmentOf } from "../../../rules/saga/building/scores.ts";
import {
  barredIn,
  faultsOf,
  isSlot,
  type Stage,
  STAGES,
  stagesOf,
  unusedIn,
} from "../../../rules/saga/building/stages.ts";
import { labelOf } from "../../../rules/saga/model/choice.ts";
import { itemsOfType } from "../../../rules/saga/model/items.ts";
import { SIZES } from "../../../rules/saga/model/sizes.ts";
import { SKILLS } from "../../../rules/saga/model/skills.ts";
import { ABILITIES } from "../../../rules/saga/model/terms.ts";
import { type Control, reasonsOf } from "./controls.ts";
import { FORMS, type FormView } from "./form-view.ts";
import type { Shelf } from "./library.ts";
import {
  chosenIn,
  type EntryRow,
  rowsView,
  type SkillChoiceRow,
  skillRowsView,
} from "./list-view.ts";
import { numbersView, summaryView, type SummaryView } from "./summary-view.ts";
import { unlistedControls } from "./unlisted.ts";

export function isListed(stage: Stage): stage is Listed {
  return stage === "species" || stage === "class" || (stage !== "skills" && isSlot(stage));
}

/** A few words on what a step has chosen. */
function chosenAt(stage: Stage, plan: Plan): string {
  const { draft } = plan;
  if (isListed(stage))
    return chosenIn(stage, plan)
      .map((item) => localize(labelOf(item)))
      .join(", ");
  const gists: Partial<Record<Stage, (string | number | null)[]>> = {
    abilities: allotmentOf(draft).abilities.map((each) => draft.scores[each]),
    body: [localize(`${SIZES.labels}.${draft.body.size}`)],
    increases: draft.increases.map((each) => localize(`${ABILITIES.labels}.${each}`)),
    skills: [
      ...draft.skills.map((each) => localize(`${SKILLS.labels}.${each}`)),
      ...draft.picks.skills.map(({ name }) => name),
    ],
    languages: draft.languages.filter(Boolean),
    hitPoints: [draft.hitPoints],
    credits: [draft.credits],
  };
  return gists[stage]?.join(", ") ?? "";
}

function hintAt(stage: Stage, { draft, first, owed, library }: Plan): string {
  const counts: Partial<Record<Stage, number>> = owed;
  const known = itemsOfType(library.entries, "tree");
  const trees = draft.class ? treesOf(draft.class, library).map((key) => nameFor(key, known)) : [];
  return localize(`SAGA.Build.Hint.${stage === "body" ? bodyKindOf(draft, first) : stage}`, {
    count: counts[stage] ?? 1,
    trees: trees.join(", "),
  });
}

function progressAt(stage: Stage, { draft, owed }: Plan): string {
  if (!isSlot(stage) || stage === "naturalWeapon") return "";
  const chosen = draft.picks[stage].length + (stage === "skills" ? draft.skills.length : 0);
  return localize("SAGA.Build.progress", { chosen, owed: owed[stage] });
}

interface StageView {
  id: string;
  name: string;
  gist: string;
  faults: string;
  done: boolean;
  current: boolean;
}

export interface BuilderView {
  steps: StageView[];
  stage: string;
  heading: string | undefined;
  hint: string;
  progress: string;
  barred: string;
  previous: string | undefined;
  next: string | undefined;
  unfinished: StageView[];
  canWaive: boolean;
  waived: boolean;
  numbers: { label: string; value: string }[];
  list: { chosen: string[]; rows: EntryRow[] | false; ticks: SkillChoiceRow[] | false } | false;
  unlistedControls: Control[] | false;
  form: FormView | undefined;
  summary: SummaryView | false;
}

/** What the builder's template needs to draw one step. */
export function builderView(stage: Stage, plan: Plan, shelf: Shelf): BuilderView {
  const steps = stagesOf(plan).map((id) => {
    const faults = faultsOf(id, plan);
    const name = localize(`${STAGES.labels}.${id}`);
    return {
      id,
      name,
      gist: chosenAt(id, plan),
      faults: reasonsOf(faults),
      done: id !== "summary" && faults.length + unusedIn(id, plan).length === 0,
      current: id === stage,
    };
  });
  const at = steps.findIndex(({ current }) => current);
  const picks = isListed(stage) || stage === "skills";
  return {
    steps,
    stage,
    heading: steps[at]?.name,
    hint: hintAt(stage, plan),
    progress: progressAt(stage, plan),
    barred: plan.draft.waived
      ? ""
      : reasonsOf(stage === "abilities" ? faultsOf(stage, plan) : barredIn(stage, plan)),
    previous: steps[at - 1]?.id,
    next: steps[at + 1]?.id,
    unfinished: steps.filter(({ faults }) => faults),
    canWaive: game.user.isGM,
    waived: plan.draft.waived,
    numbers: numbersView(plan),
    list: picks && {
      chosen: isSlot(stage) ? plan.draft.picks[stage].map((item) => localize(labelOf(item))) : [],
      rows: isListed(stage) && rowsView(stage, offersFor(stage, plan), plan, shelf),
      ticks: stage === "skills" && skillRowsView(plan),
    },
    unlistedControls: picks && unlistedControls(typeFor(stage), shelf),
    form: FORMS[stage]?.(plan),
    summary: stage === "summary" && summaryView(plan),
  };
}
