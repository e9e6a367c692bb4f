import { isInPlay, nameOf } from "../../data/refs.ts";
import { localize } from "../../host/localize.ts";
import { isRecord } from "../../rules/core/records.ts";
import { drawPartial } from "../templates.ts";

/**
 * The unlinked tokens of a vehicle in the sidebar are ships of their own, so whoever seats someone
 * there is asked which is meant. Null if they give up.
 */
export async function whichVehicle(
  vehicle: Actor.Implementation,
  rider: Actor.Implementation,
): Promise<Actor.Implementation | null> {
  const copies = (vehicle.token ? [] : game.scenes.filter(isInPlay))
    .flatMap(({ tokens }) => tokens.contents)
    .filter(({ actorId, actorLink }) => actorId === vehicle.id && !actorLink)
    .flatMap(({ actor }) => (actor?.isOwner ? actor : []));
  if (copies.length === 0) return vehicle;

  const choices = [...copies, vehicle];
  const control = {
    name: "vehicle",
    label: localize("SAGA.WhichVehicle.question", { name: nameOf(rider) }),
    hint: localize("SAGA.WhichVehicle.hint"),
    options: choices.map(({ token, name }, value) => ({
      value,
      label: token
        ? localize("SAGA.WhichVehicle.token", { name: token.name, scene: token.parent?.name ?? "" })
        : localize("SAGA.WhichVehicle.sidebar", { name }),
    })),
  };
  const answer: unknown = await foundry.applications.api.DialogV2.input({
    window: { title: "SAGA.WhichVehicle.title" },
    content: drawPartial("saga.builder.control", control).outerHTML,
  });
  return (isRecord(answer) && choices[Number(answer.vehicle)]) || null;
}
