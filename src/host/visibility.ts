import { generation } from "./system.ts";

export interface Visibility {
  whisper: string[];
  blind: boolean;
}

/** Who may see a new message, by the mode that the user has picked under the chat log. */
export function chosenVisibility(secret = false): Visibility {
  const setting =
    generation() >= 14
      ? game.settings.get("core", "messageMode")
      : game.settings.get("core", "rollMode");
  // The older generation's names are the newer one's with "roll" on the end.
  const mode = String(setting).replace(/roll$/, "");
  if (mode === "self") return { whisper: [game.user.id], blind: false };
  if (mode !== "gm" && mode !== "blind" && !secret) return { whisper: [], blind: false };
  const gms = game.users.filter((user) => user.isGM).map((user) => user.id);
  return { whisper: gms, blind: mode === "blind" };
}
