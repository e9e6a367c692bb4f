import { clockFor } from "../../../core/clock.ts";
import type { Modifier } from "../../../core/modifiers.ts";
import { labelled, type Panel, type PickOption } from "../../../core/panel.ts";
import { futile } from "../../../core/plans.ts";
import { options } from "../../../core/schema.ts";
import type { Step } from "../../../core/steps.ts";
import { type Text, text, verbatim } from "../../../core/text.ts";
import { alsoObjecting, deed, type Doing, lacking } from "../../actions/deed.ts";
import { usesLeft } from "../../combat/limits.ts";
import { marksOf } from "../../combat/marks.ts";
import { objectIf, objection } from "../../combat/objections.ts";
import { readAttempt } from "../../combat/rolls/attempt.ts";
import { type Kit, kitOf, needsKit, useUp } from "../../combat/rolls/kits.ts";
import { type Creature, isLiving } from "../../model/creature.ts";
import { hasTrait, isTrained } from "../../model/derive/traits.ts";
import type { SkillUse } from "../../model/skill-uses.ts";
import type { Cost } from "../../model/terms.ts";
import type { SagaAction, SagaFighter } from "../../model/types.ts";
import { handsOn, readDifficulty, readFigure, readSelfPenalty, targetsIn } from "../figures.ts";
import { attemptObjections } from "../limits.ts";
import { skillDeed } from "../skill-deed.ts";
import type { Care } from "./care.ts";
import { FIRST_AID, INJURY, LONG_TERM_CARE, nurse, treat } from "./steps.ts";

const HOUR = 60;
const FIRST_AID_DC = 15;
const REVIVIFY_DC = 25;
const SURGERY_DC = 20;
/** Each hazard has its own. This is only where the dialog starts. */
const HAZARD_DC = 15;
const EXPERT_SURGERY_MINUTES = 10;
const MOST_PATIENTS = { trained: 6, untrained: 1 };
const HAZARDS = options("SAGA.Hazard", ["poison", "disease", "radiation"]);

interface Treatment {
  care: Care;
  use?: SkillUse;
  difficulty: number;
  time: Cost | number;
  kit: Kit;
  modifiers?: Modifier[];
  objections?: Text[];
  /** What happens whether it succeeds or not. */
  first?: Step[];
}

/** A Treat Injury check on the target or, with none, on oneself. */
function treatment(make: (doing: Doing, patient: SagaFighter) => Treatment): SagaAction {
  return skillDeed({ cost: null, targeted: true, asks: true }, (doing) => {
    const { actor, panel, world } = doing;
    const patient = doing.target ?? actor;
    const {
      care,
      use = "any",
      difficulty,
      time,
      kit,
      modifiers = [],
      objections = [],
      first = [],
    } = make(doing, patient);
    const attempt = readAttempt(panel, actor, { check: "treatInjury", use }, [
      ...modifiers,
      ...readSelfPenalty(doing, patient),
    ]);
    const steps: Step[] = [
      ...first,
      treat({
        actor: actor.ref,
        patient: patient.ref,
        attempt,
        difficulty: readDifficulty(panel, difficulty),
        care,
      }),
    ];
    return alsoObjecting(
      { ...handsOn(doing, [patient], time), steps },
      ...attemptObjections(attempt, actor, world),
      ...needsKit(actor, kit),
      ...patientObjections(patient, care.kind === "revivify"),
      ...objections,
    );
  });
}

function patientObjections(patient: SagaFighter, wantedDead = false): Text[] {
  if (!isLiving(patient.system)) return [objection("noPatient", patient)];
  const reason = wantedDead ? "notDead" : "pastTreating";
  return futile(objectIf(patient.system.dead !== wantedDead, reason, patient));
}

export const firstAid = treatment(({ actor, panel }, patient) => {
  const medpac = kitOf(actor, "medpac");
  const { hp, step } = patient.system;
  return {
    care: { kind: "firstAid" },
    difficulty: FIRST_AID_DC,
    time: "full",
    kit: "medpac",
    modifiers: kitOf(actor, "medical-kit")
      ? [{ ...readFigure(panel, "medicalKit", 2), type: "equipment" }]
      : [],
    objections: [
      ...objectIf(usesLeft(patient.system, FIRST_AID) === 0, "hadFirstAid", patient),
      ...futile(objectIf(hp.value >= hp.max && step === 0, "unhurt", patient)),
    ],
    first: medpac ? [useUp({ actor: actor.ref, item: medpac.id })] : [],
  };
});

export const revivify = treatment(({ panel, world }, patient) => {
  // With no tracker, only the table knows how long it has been.
  const fresh =
    !clockFor(world.clock, patient.ref) || marksOf(patient.system, "justDied").length > 0;
  const inTime = panel.switch("justDied", fresh);
  return {
    care: { kind: "revivify" },
    use: "revivify",
    difficulty: REVIVIFY_DC,
    time: "full",
    kit: "medical-kit",
    objections: objectIf(patient.system.dead && !inTime, "deadTooLong", patient),
  };
});

function operation({ stats }: SagaFighter): Omit<Treatment, "care"> {
  const time = hasTrait(stats, "surgicalExpertise") ? EXPERT_SURGERY_MINUTES : HOUR;
  return { use: "surgery", difficulty: SURGERY_DC, time, kit: "surgery-kit" };
}

export const surgery = treatment(({ actor, panel }, { system }) => {
  const injury = system.injured ? [{ value: INJURY, label: text("SAGA.Care.injury") }] : [];
  const condition = readCondition(panel, [...injury, ...conditionOptions(system)], "heal");
  return {
    ...operation(actor),
    care: { kind: "surgery", condition, risky: panel.switch("failureHarms", true) },
  };
});

export const fitProsthesis = treatment(({ actor }) => ({
  ...operation(actor),
  care: { kind: "prosthesis" },
  objections: objectIf(!hasTrait(actor.stats, "cyberneticSurgery"), "noCyberneticSurgery", actor),
}));

export const treatHazard = treatment(({ panel }, { system }) => {
  const treatable = system.hazards.filter(({ treatment }) => treatment > 0);
  const ongoing = treatable.map(({ name }) => ({ value: name, label: verbatim(name) }));
  const condition = readCondition(panel, [...ongoing, ...conditionOptions(system)], "unlisted");
  const hazard = treatable.find(({ name }) => name === condition);
  return {
    time:
      hazard || panel.pick("hazard", labelled(HAZARDS), "poison") === "poison" ? "full" : 8 * HOUR,
    care: { kind: "cure", condition },
    use: "treatHazard",
    difficulty: hazard?.treatment ?? HAZARD_DC,
    kit: "medical-kit",
  };
});

function conditionOptions({ persistent }: Creature): PickOption[] {
  return persistent.filter(Boolean).map((name) => ({ value: name, label: verbatim(name) }));
}

/** One of these conditions, or null for the option `otherwise`. */
function readCondition(panel: Panel, conditions: PickOption[], otherwise: string): string | null {
  const all = [...conditions, { value: "", label: text(`SAGA.Care.${otherwise}`) }];
  return panel.pick("treated", all, conditions[0]?.value ?? "") || null;
}

export const longTermCare = deed({ cost: null, targeted: true }, (doing) => {
  const { actor, intent, world } = doing;
  const patients = targetsIn(intent, world);
  if (patients.length === 0) return lacking("target");
  const most = MOST_PATIENTS[isTrained(actor.stats, "treatInjury") ? "trained" : "untrained"];
  return alsoObjecting(
    {
      ...handsOn(doing, patients, 8 * HOUR),
      steps: patients.map(({ ref }) => nurse({ actor: ref })),
    },
    ...objectIf(patients.length > most, "tooManyPatients", actor, { most }),
    ...patients.flatMap((patient) => [
      ...patientObjections(patient),
      ...objectIf(patient.ref === actor.ref, "nursesSelf", actor),
      ...objectIf(usesLeft(patient.system, LONG_TERM_CARE) === 0, "hadCare", patient),
    ]),
  );
});
