import { labelled } from "../../core/action-form.ts";
import { options } from "../../core/schema.ts";
import { concealmentOf } from "../../grid/concealment.ts";
import { coverOf } from "../../grid/cover.ts";
import { activeFoes, sees } from "../map/sight.ts";
import { rollToHide, rollToSearch } from "../steps/stealth.ts";
import type { FifthActor, FifthWorld } from "../types.ts";
import { violationIf } from "../words.ts";
import { defineAction, DIFFICULTIES, readCheck } from "./define.ts";

export const hide = defineAction({ icon: "fa-user-secret", cost: "action" }, (context) => {
  const { actor, world, form } = context;
  const attempt = readCheck(context, "stealth");
  const watched = activeFoes(actor, world).some((foe) => inPlainView(foe, actor, world));
  return {
    violations: violationIf(!form.switch("concealed", !watched), "inPlainView", actor),
    steps: [rollToHide({ attempt })],
  };
});

function inPlainView(looker: FifthActor, hider: FifthActor, world: FifthWorld): boolean {
  const [{ ground }, from, to] = [world, looker.space, hider.space];
  if (!ground || !from || !to || !sees(looker, hider, world)) return false;
  const vision = looker.system.vision === "normal" ? "normal" : "dark";
  return (
    !coverOf(ground, from, to, { bystanders: [], melee: false }) &&
    !concealmentOf(ground, from, to, { melee: false, vision })
  );
}

export const search = defineAction({ icon: "fa-magnifying-glass", cost: "action" }, (context) => {
  const { form } = context;
  const name = form.pick(
    "skill",
    labelled(options("FIFTH.Skill", ["perception", "investigation"])),
    "perception",
  );
  const difficulty = form.optionalNumber("difficulty", DIFFICULTIES);
  const attempt = readCheck(context, name);
  return { steps: [rollToSearch({ attempt, difficulty })] };
});
