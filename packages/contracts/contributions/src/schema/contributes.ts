import * as z from "zod";
import { agent } from "./points/agent.js";
import { automationTemplates } from "./points/automation-templates.js";
import { bin } from "./points/bin.js";
import { capabilities } from "./points/capabilities.js";
import { commands } from "./points/commands.js";
import { documents } from "./points/documents.js";
import { environment } from "./points/environment.js";
import { files } from "./points/files.js";
import { listener } from "./points/listener.js";
import { processes } from "./points/processes.js";
import { settings } from "./points/settings.js";
import { tools } from "./points/tools.js";
import { viewers } from "./points/viewers.js";
import { views } from "./points/views.js";

/** The contribution points. Powers are listed in this order, which the format fixes. */
export const contributes = z
  .object({
    views,
    files,
    viewers,
    documents,
    commands,
    settings,
    processes,
    agent,
    environment,
    capabilities,
    listener,
    automationTemplates,
    bin,
    tools,
  })
  .partial();
