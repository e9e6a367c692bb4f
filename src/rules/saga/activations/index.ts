import { restAfterRage } from "../actions/rest.ts";
import { takeTrusted } from "./handlers/leadership.ts";
import { leaveTrance } from "./handlers/serenity.ts";
import { useFeature } from "./use-feature.ts";
import "./endings.ts";
import "./triggers.ts";
import "./handlers/brawler.ts";
import "./handlers/commando.ts";
import "./handlers/influence.ts";
import "./handlers/inspiration.ts";
import "./handlers/jedi.ts";
import "./handlers/leadership.ts";
import "./handlers/prestige.ts";
import "./handlers/serenity.ts";
import "./handlers/species.ts";
import "./handlers/traditions.ts";

export const TALENT_ACTIONS = { useFeature, takeTrusted, leaveTrance, restAfterRage };
