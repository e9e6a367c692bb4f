import { parseFormula, roll, type Rolling } from "../../core/dice.ts";
import { intentSchema } from "../../core/intent.ts";
import { note, rollLine } from "../../core/lines.ts";
import type { Branch } from "../../core/ruleset.ts";
import type { Step } from "../../core/steps.ts";
import { text } from "../../core/text.ts";
import { areaOfUse, isOnlySustained, readCasting, riders } from "../casting.ts";
import { applyButtons, partName, rollParts } from "../damage.ts";
import { readExposure } from "../exposure.ts";
import { originOf } from "../map/areas.ts";
import { defineStep } from "../step-table.ts";
import type { FifthActor, FifthOutcome, FifthWorld } from "../types.ts";
import { addLine, addLines, formFor, sum } from "../words.ts";
import { applyDamage } from "./harm.ts";
import { buffer, heal } from "./healing.ts";
import { testOf } from "./tests.ts";

/** An effect with no attack roll. Its dice are rolled once, however many it reaches. */
export const unleash = defineStep(
  "unleash",
  { intent: intentSchema },
  function* ({ intent }, world): Rolling<FifthOutcome> {
    const user = world.actor(intent.actor);
    const casting = readCasting(formFor(intent.choices), user, intent.using, world);
    const { system } = casting.use.item;
    const from = originOf(areaOfUse(casting.use, user, world), user, intent.choices);
    const { parts, lines } = yield* rollParts(user.ref, [...casting.damage, ...casting.healing]);
    const damage = parts.filter(({ type }) => type);
    const healing = parts.find(({ type }) => !type)?.amount;
    const temporary = system.temporary.amount
      ? yield* roll("temporary", user.ref, parseFormula(system.temporary.amount))
      : null;
    if (temporary)
      lines.push({
        text: text(`FIFTH.Temporary.${system.temporary.pool}`),
        tone: "plain",
        ...temporary,
      });

    const branches: Branch[] = [];
    for (const target of intent.targets) {
      const { ref } = target;
      const { cover, share, save } = readExposure(casting, target, from, world);
      // Cover helps only a Dexterity save, unless it shuts the effect out altogether.
      const screened = (save?.name === "dex" || cover?.total) && cover?.note;
      const told: Step[] = screened ? [addLines({ lines: [note(screened)] })] : [];
      const reaching = damage.map((part) =>
        share === "half" ? { ...part, amount: Math.floor(part.amount / 2) } : part,
      );
      if (share === "half") told.push(addLine(world.actor(ref), "halfSheltered"));
      const harmed = (half: boolean): Step[] =>
        damage.length > 0
          ? [applyDamage({ actor: ref, blow: { parts: reaching, by: user.ref, half } })]
          : [];
      const effects = [...harmed(false), ...riders(casting, ref, from, world)];
      if (healing !== undefined)
        effects.push(heal({ actor: ref, amount: healing, source: system.kind }));
      else if (system.kind === "medpac")
        effects.push(...(yield* treat(world.actor(ref), user, world)));
      if (temporary)
        effects.push(
          buffer({
            actor: ref,
            pool: system.temporary.pool,
            amount: Math.max(0, temporary.total),
            chosen: false,
          }),
        );

      const onSuccess = system.halfOnSave ? harmed(true) : [];
      const steps = save
        ? [
            testOf(save, casting.use.difficulty.total, {
              prompt: "save",
              ...(isOnlySustained(casting.use) && { sustainedBy: user.ref }),
              onSuccess,
              onFailure: effects,
            }),
          ]
        : effects;
      branches.push({
        about: ref,
        steps: [...told, ...(share === "none" ? [addLine(world.actor(ref), "sheltered")] : steps)],
      });
    }
    return { lines, branches, buttons: branches.length === 0 ? applyButtons(damage) : [] };
  },
);

function* treat(patient: FifthActor, medic: FifthActor, world: FifthWorld): Rolling<Step[]> {
  const { dice, bonus, least } = world.settings.edition.medpac(patient);
  const rolled = yield* roll(`medpac-${patient.ref}-`, medic.ref, { dice, flat: 0 });
  return [
    addLines({
      lines: [rollLine(patient.ref, partName(""), rolled, sum([bonus]))],
    }),
    heal({
      actor: patient.ref,
      amount: Math.max(least, rolled.total + bonus.value),
      source: "medpac",
    }),
  ];
}
