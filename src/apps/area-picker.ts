import { refOf } from "../data/refs.ts";
import { visibleTokens } from "../host/canvas.ts";
import { localize } from "../host/localize.ts";
import { pointAtMap } from "../host/pointer.ts";
import type { Area } from "../rules/core/ruleset.ts";
import { covers } from "../rules/grid/areas.ts";
import type { Point } from "../rules/grid/types.ts";
import { drawPartial } from "./templates.ts";

const AREA = 0xffa033;
const CAUGHT = 0xff3b30;

/** Lets the user point at where an area is to fall, showing its squares and who would be caught. */
export async function pickArea(area: Area): Promise<Point | null> {
  const { ApplicationV2 } = foundry.applications.api;
  const covering = [...foundry.applications.instances.values()].filter(
    (app) =>
      app instanceof ApplicationV2 &&
      app.rendered &&
      !app.minimized &&
      app.element.classList.contains("bb"),
  );
  const banner = drawPartial("area-banner", { hint: area.hint && localize(area.hint) });
  document.body.append(banner);
  await Promise.all(covering.map((app) => app.minimize()));

  const inSight = visibleTokens().flatMap(({ actor }) => (actor ? [refOf(actor)] : []));
  const pointer = await pointAtMap((at) => {
    const { squares, caught } = area.at(at);
    const seen = caught.filter(
      ({ ref, hidden }) => game.user.isGM || (!hidden && inSight.includes(ref)),
    );
    const names = seen.map(({ name }) => name).join(", ");
    const list = banner.querySelector("output");
    if (list)
      list.textContent = names ? localize("BB.Area.caught", { names }) : localize("BB.Area.nobody");
    const occupied = squares.filter((square) =>
      seen.some(({ space }) => space && covers([square], space)),
    );
    return [
      { squares: occupied, color: CAUGHT },
      { squares: squares.filter((square) => !occupied.includes(square)), color: AREA },
    ];
  });

  banner.remove();
  await Promise.all(covering.map((app) => app.maximize()));
  return pointer && area.at(pointer).point;
}
