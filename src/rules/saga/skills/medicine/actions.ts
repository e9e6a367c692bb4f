import { type ActionForm, labelled, type PickOption } from "../../../core/action-form.ts";
import { encounterOf } from "../../../core/encounter.ts";
import type { Modifier } from "../../../core/modifiers.ts";
import { futile } from "../../../core/plans.ts";
import { options } from "../../../core/schema.ts";
import type { Step } from "../../../core/steps.ts";
import { type Text, text, verbatim } from "../../../core/text.ts";
import { type ActionContext, defineAction, lacking, withViolations } from "../../actions/define.ts";
import { usesLeft } from "../../combat/limits.ts";
import { marksOf } from "../../combat/marks.ts";
import { readAttempt } from "../../combat/rolls/attempt.ts";
import { type Kit, kitOf, needsKit, useUp } from "../../combat/rolls/kits.ts";
import { violation, violationIf } from "../../combat/violations.ts";
import { type Creature, isLiving } from "../../model/creature.ts";
import { constantOf } from "../../model/derive/adjustments.ts";
import { hasTrait, isTrained } from "../../model/derive/traits.ts";
import type { SkillUse } from "../../model/skill-uses.ts";
import type { Cost } from "../../model/terms.ts";
import type { SagaAction, SagaActor } from "../../model/types.ts";
import { defineSkillAction } from "../define.ts";
import { handsOn, readDifficulty, readFigure, readSelfPenalty, targetsIn } from "../figures.ts";
import { attemptViolations } from "../limits.ts";
import type { Care } from "./care.ts";
import { FIRST_AID, INJURY, LONG_TERM_CARE, nurse, treat } from "./steps.ts";

const HOUR = 60;
const FIRST_AID_DC = 15;
const REVIVIFY_DC = 25;
const SURGERY_DC = 20;
/** Each hazard has its own. This is only where the dialog starts. */
const HAZARD_DC = 15;
const MOST_PATIENTS = { trained: 6, untrained: 1 };
const HAZARDS = options("SAGA.Hazard", ["poison", "disease", "radiation"]);

interface Treatment {
  care: Care;
  use?: SkillUse;
  difficulty: number;
  time: Cost | number;
  kit: Kit;
  modifiers?: Modifier[];
  violations?: Text[];
  /** What happens whether it succeeds or not. */
  first?: Step[];
}

/** A Treat Injury check on the target or, with none, on oneself. */
function treatment(
  icon: string,
  make: (context: ActionContext, patient: SagaActor) => Treatment,
): SagaAction {
  return defineSkillAction({ icon, cost: null, targeted: true, asks: true }, (context) => {
    const { actor, form, world } = context;
    const patient = context.target ?? actor;
    const {
      care,
      use = "any",
      difficulty,
      time,
      kit,
      modifiers = [],
      violations = [],
      first = [],
    } = make(context, patient);
    const attempt = readAttempt(form, actor, { check: "treatInjury", use }, [
      ...modifiers,
      ...readSelfPenalty(context, patient),
    ]);
    const steps: Step[] = [
      ...first,
      treat({
        actor: actor.ref,
        patient: patient.ref,
        attempt,
        difficulty: readDifficulty(form, difficulty),
        care,
      }),
    ];
    return withViolations(
      { ...handsOn(context, [patient], time), steps },
      ...attemptViolations(attempt, actor, world),
      ...needsKit(actor, kit),
      ...patientViolations(patient, care.kind === "revivify"),
      ...violations,
    );
  });
}

function patientViolations(patient: SagaActor, wantedDead = false): Text[] {
  if (!isLiving(patient.system)) return [violation("noPatient", patient)];
  const reason = wantedDead ? "notDead" : "pastTreating";
  return futile(violationIf(patient.system.dead !== wantedDead, reason, patient));
}

export const firstAid = treatment("fa-kit-medical", ({ actor, form }, patient) => {
  const medpac = kitOf(actor, "medpac");
  const { hp, step } = patient.system;
  return {
    care: { kind: "firstAid" },
    difficulty: FIRST_AID_DC,
    time: "full",
    kit: "medpac",
    modifiers: kitOf(actor, "medical-kit")
      ? [{ ...readFigure(form, "medicalKit", 2), type: "equipment" }]
      : [],
    violations: [
      ...violationIf(usesLeft(patient.system, FIRST_AID) === 0, "hadFirstAid", patient),
      ...futile(violationIf(hp.value >= hp.max && step === 0, "unhurt", patient)),
    ],
    first: medpac ? [useUp({ actor: actor.ref, item: medpac.id })] : [],
  };
});

export const revivify = treatment("fa-heart-circle-bolt", ({ form, world }, patient) => {
  // With no tracker, only the table knows how long it has been.
  const fresh =
    !encounterOf(world.encounter, patient.ref) || marksOf(patient.system, "justDied").length > 0;
  const inTime = form.switch("justDied", fresh);
  return {
    care: { kind: "revivify" },
    use: "revivify",
    difficulty: REVIVIFY_DC,
    time: "full",
    kit: "medical-kit",
    violations: violationIf(patient.system.dead && !inTime, "deadTooLong", patient),
  };
});

function operation({ stats }: SagaActor): Omit<Treatment, "care"> {
  const time = constantOf(stats, "surgeryMinutes");
  return { use: "surgery", difficulty: SURGERY_DC, time, kit: "surgery-kit" };
}

export const surgery = treatment("fa-user-doctor", ({ actor, form }, { system }) => {
  const injury = system.injured ? [{ value: INJURY, label: text("SAGA.Care.injury") }] : [];
  const condition = readCondition(form, [...injury, ...conditionOptions(system)], "heal");
  return {
    ...operation(actor),
    care: { kind: "surgery", condition, risky: form.switch("failureHarms", true) },
  };
});

export const fitProsthesis: SagaAction = {
  ...treatment("fa-gears", ({ actor }) => ({
    ...operation(actor),
    care: { kind: "prosthesis" },
    violations: violationIf(
      !hasTrait(actor.stats, "cyberneticSurgery"),
      "noCyberneticSurgery",
      actor,
    ),
  })),
  shown: ({ stats }) => hasTrait(stats, "cyberneticSurgery"),
};

export const treatHazard = treatment("fa-syringe", ({ form }, { system }) => {
  const treatable = system.hazards.filter(({ treatment }) => treatment > 0);
  const ongoing = treatable.map(({ name }) => ({ value: name, label: verbatim(name) }));
  const condition = readCondition(form, [...ongoing, ...conditionOptions(system)], "unlisted");
  const hazard = treatable.find(({ name }) => name === condition);
  return {
    time:
      hazard || form.pick("hazard", labelled(HAZARDS), "poison") === "poison" ? "full" : 8 * HOUR,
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
function readCondition(
  form: ActionForm,
  conditions: PickOption[],
  otherwise: string,
): string | null {
  const all = [...conditions, { value: "", label: text(`SAGA.Care.${otherwise}`) }];
  return form.pick("treated", all, conditions[0]?.value ?? "") || null;
}

export const longTermCare = defineAction(
  { icon: "fa-bed-pulse", cost: null, targeted: true },
  (context) => {
    const { actor, intent, world } = context;
    const patients = targetsIn(intent, world);
    if (patients.length === 0) return lacking("target");
    const most = MOST_PATIENTS[isTrained(actor.stats, "treatInjury") ? "trained" : "untrained"];
    return withViolations(
      {
        ...handsOn(context, patients, 8 * HOUR),
        steps: patients.map(({ ref }) => nurse({ actor: ref })),
      },
      ...violationIf(patients.length > most, "tooManyPatients", actor, { most }),
      ...patients.flatMap((patient) => [
        ...patientViolations(patient),
        ...violationIf(patient.ref === actor.ref, "nursesSelf", actor),
        ...violationIf(usesLeft(patient.system, LONG_TERM_CARE) === 0, "hadCare", patient),
      ]),
    );
  },
);
