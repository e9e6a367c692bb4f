import { labelled } from "../../core/panel.ts";
import { options } from "../../core/schema.ts";
import { concealmentOf } from "../../grid/concealment.ts";
import { coverOf } from "../../grid/cover.ts";
import { activeFoes, sees } from "../map/sight.ts";
import { rollToHide, rollToSearch } from "../steps/stealth.ts";
import type { FifthFighter, FifthWorld } from "../types.ts";
import { objectIf } from "../words.ts";
import { deed, DIFFICULTIES, readCheck } from "./deed.ts";

export const hide = deed({ cost: "action" }, (doing) => {
  const { actor, world, panel } = doing;
  const attempt = readCheck(doing, "stealth");
  const watched = activeFoes(actor, world).some((foe) => inPlainView(foe, actor, world));
  return {
    objections: objectIf(!panel.switch("concealed", !watched), "inPlainView", actor),
    steps: [rollToHide({ attempt })],
  };
});

function inPlainView(looker: FifthFighter, hider: FifthFighter, world: FifthWorld): boolean {
  const [{ ground }, from, to] = [world, looker.space, hider.space];
  if (!ground || !from || !to || !sees(looker, hider, world)) return false;
  const vision = looker.system.vision === "normal" ? "normal" : "dark";
  return (
    !coverOf(ground, from, to, { bystanders: [], melee: false }) &&
    !concealmentOf(ground, from, to, { melee: false, vision })
  );
}

export const search = deed({ cost: "action" }, (doing) => {
  const { panel } = doing;
  const name = panel.pick(
    "skill",
    labelled(options("FIFTH.Skill", ["perception", "investigation"])),
    "perception",
  );
  const difficulty = panel.optionalNumber("difficulty", DIFFICULTIES);
  const attempt = readCheck(doing, name);
  return { steps: [rollToSearch({ attempt, difficulty })] };
});
