import { isActor } from "../../host/documents.ts";
import { localize } from "../../host/localize.ts";
import { boundsOf } from "../../host/scene.ts";
import { placeTokens, worldActorFor } from "../../play/placing.ts";
import { reporting } from "../../play/report.ts";
import { isRecord } from "../../rules/core/records.ts";
import { UserError } from "../../rules/core/text.ts";
import type { Point } from "../../rules/grid/types.ts";
import { template } from "../templates.ts";
import { requireWhole } from "../typed.ts";

const MOST = 50;

/** Asks how many, and places them around this point of the viewed scene or, with none, around its middle. */
export async function placeOpponent(uuid: string, point?: Point): Promise<void> {
  await reporting(async () => {
    const scene = game.scenes.current;
    const found: unknown = await fromUuid(uuid);
    if (!scene || !game.user.isGM)
      throw new UserError(scene ? "BB.Problem.gmOnly" : "BB.Opponents.noScene");
    if (!isActor(found)) throw new UserError("BB.Problem.actorGone");

    const answer: unknown = await foundry.applications.api.DialogV2.input({
      classes: ["bb", "bb-dialog"],
      window: { title: "BB.Opponents.howMany" },
      content: await foundry.applications.handlebars.renderTemplate(template("place-opponents"), {
        name: found.name,
      }),
      ok: { label: "BB.Opponents.place" },
    });
    if (!isRecord(answer)) return;
    const count = requireWhole(String(answer.count), localize("BB.Opponents.howMany"), 1, MOST);
    const { x, y, width, height } = boundsOf(scene);
    const middle = { x: (x + width / 2) * scene.grid.size, y: (y + height / 2) * scene.grid.size };
    await placeTokens(scene, await worldActorFor(uuid), point ?? middle, {
      count,
      hidden: answer.isHidden === true,
      fighting: answer.fighting === true,
    });
  });
}
