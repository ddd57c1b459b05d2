-- written: 2026-01-01T00:00:00.000Z
-- key: QSBrZXkgZm9yIHRlc3RzLCBhbmQgbm9uZSBvdGhlci4=
-- token: mortise_d8DADyHYxY-ex9lis0t_fuStkCTbAk6183OkQplEwuU
-- session: xnDOltLz9YkRRYxSYUgpFLpQnTcZbNgl1y50Jg46BtA
-- code: 4PPKMT5A
-- link: https://bot.example/connect/Re6mXeoapiXNouv4b1_NimloJYQN08SX3zuMf33wylE

CREATE TABLE "meta" ("name" text not null primary key, "value" text not null);
insert into "meta" values ('format', '1');
insert into "meta" values ('key_id', '2cfcc7a500606815');
insert into "meta" values ('preinstalled', '["memory"]');
insert into "meta" values ('generation', '18');

CREATE TABLE "packages" ("digest" text not null primary key, "manifest" text not null);
insert into "packages" values ('sha256:27f366aa4ab5a818c269ce23c41504e62b4b34840f69948e214294edc55784b6', '{"schema_version":"mortise.extension.v1","id":"memory","name":"Memory","version":"1.0.0","description":"Notes that an agent keeps for each user, from one conversation to the next.","requested_trust":"first_party_requested","runtime":{"kind":"first_party","service":"memory"},"tools":[{"id":"memory.save","description":"Saves a note for this user, to be found in later conversations. Use it for what will still matter then: a preference, a decision, a fact about their work. Keep to one subject a note, in words that make sense alone, and leave out passwords and keys. It always adds a note. To correct one, save the new text and forget the old note.","effects":["dispatch_capability","read_filesystem","write_filesystem"],"output_schema_ref":"schemas/saved.json","default_permission":"allow","visibility":"model","network_targets":[],"credentials":[],"origin_gate_matrix":{"loop_run":"gated_unless_granted","product":"consent_sufficient","automation":"forbidden"},"input_schema":{"type":"object","properties":{"text":{"type":"string","pattern":"\\S","maxLength":10000,"description":"What to remember."},"title":{"type":"string","pattern":"\\S","maxLength":200,"description":"A few words on its subject. They count for more in a search."}},"required":["text"],"additionalProperties":false},"output_schema":{"type":"object","properties":{"id":{"type":"string"},"saved_at":{"type":"string","description":"When it was saved, in UTC."}},"required":["id","saved_at"],"additionalProperties":false},"required_host_ports":[]},{"id":"memory.search","description":"Finds this user''s notes by their words, best match first, each with an excerpt. Search before you ask the user something they may have told you, and before you save a note that may exist. Words may be in any order and any language; case and accents do not matter. A note needs only one of the words, and synonyms are not matched, so give several.","output_schema_ref":"schemas/matches.json","view":{"entry":"views/notes.html","contract":"views/notes.json","uri":"ui://memory.search/e10013dfcdf233a3/880d3b3ed2237013","html":"<!doctype html>\n<html lang=\"en\">\n  <head>\n    <meta charset=\"utf-8\" />\n    <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\" />\n    <title>Notes</title>\n    <style>\n      :root {\n        color-scheme: light dark;\n        --page: var(--color-background-primary, light-dark(#fff, #17181b));\n        --raised: var(--color-background-secondary, light-dark(#f3f4f6, #25272c));\n        --ink: var(--color-text-primary, light-dark(#1b1d21, #e9eaed));\n        --faint: var(--color-text-secondary, light-dark(#5f6570, #a1a7b2));\n        --line: var(--color-border-secondary, light-dark(#dcdfe4, #373a41));\n        --accent: light-dark(#2a5bd7, #8fb0ff);\n        --danger: light-dark(#b42318, #ff9a90);\n      }\n      * {\n        box-sizing: border-box;\n      }\n      [hidden] {\n        display: none !important;\n      }\n      body {\n        margin: 0;\n        padding: 16px;\n        background: var(--page);\n        color: var(--ink);\n        font: 14px/1.5 var(--font-sans, system-ui, sans-serif);\n        overflow-wrap: anywhere;\n      }\n      :focus-visible {\n        outline: 2px solid var(--accent);\n        outline-offset: 2px;\n      }\n      button {\n        padding: 5px 12px;\n        border: 1px solid var(--line);\n        border-radius: 7px;\n        background: none;\n        color: inherit;\n        font: inherit;\n        white-space: nowrap;\n        cursor: pointer;\n      }\n      button:hover {\n        background: var(--raised);\n      }\n      p,\n      ul {\n        margin: 0;\n        padding: 0;\n      }\n      #status {\n        margin: 10px 0;\n        color: var(--faint);\n      }\n      #status.failed {\n        color: var(--danger);\n      }\n\n      search,\n      .choice {\n        display: flex;\n        gap: 8px;\n      }\n      input {\n        flex: 1;\n        min-width: 0;\n        padding: 7px 10px;\n        border: 1px solid var(--line);\n        border-radius: 7px;\n        background: none;\n        color: inherit;\n        font: inherit;\n      }\n      li {\n        display: flex;\n        flex-wrap: wrap;\n        gap: 8px 16px;\n        align-items: start;\n        padding: 12px 0;\n        border-top: 1px solid var(--line);\n      }\n      article {\n        flex: 1 1 12em;\n      }\n      h2 {\n        margin: 0;\n        font-size: inherit;\n      }\n      .excerpt {\n        white-space: pre-line;\n      }\n      time {\n        color: var(--faint);\n        font-size: 12px;\n      }\n      .forget {\n        color: var(--faint);\n      }\n      .confirm {\n        border-color: currentColor;\n        color: var(--danger);\n      }\n      .problem {\n        flex-basis: 100%;\n        color: var(--danger);\n      }\n    </style>\n  </head>\n  <body>\n    <search>\n      <input\n        type=\"search\"\n        aria-label=\"Search notes\"\n        placeholder=\"Search notes\"\n        maxlength=\"200\"\n        dir=\"auto\"\n      />\n      <button id=\"search\">Search</button>\n    </search>\n    <p id=\"status\" role=\"status\">Searching…</p>\n    <ul aria-label=\"Notes\"></ul>\n    <template>\n      <li>\n        <article>\n          <h2 dir=\"auto\"></h2>\n          <p class=\"excerpt\" dir=\"auto\"></p>\n          <time></time>\n        </article>\n        <button class=\"forget\">Forget</button>\n        <div class=\"choice\" hidden>\n          <button class=\"keep\">Keep</button> <button class=\"confirm\">Forget for good</button>\n        </div>\n        <p class=\"problem\" role=\"alert\" hidden></p>\n      </li>\n    </template>\n    <script type=\"module\">\n      const $ = (selector, within = document) => within.querySelector(selector);\n\n      function say(text, failed = false) {\n        $(\"#status\").textContent = text;\n        $(\"#status\").classList.toggle(\"failed\", failed);\n      }\n\n      const box = $(\"input\");\n      const list = $(\"ul\");\n      let total = 0;\n      let searches = 0;\n\n      const handlers = {\n        input: ({ query = \"\" }) => (box.value = query),\n        result: (result) => show(() => dataOf(result)),\n        cancelled: () => say(\"The search was cancelled. You can search here.\"),\n      };\n\n      // A sandboxed frame may not submit a form, so there is none.\n      $(\"#search\").onclick = search;\n      box.onkeydown = ({ key, isComposing }) => void (key === \"Enter\" && !isComposing && search());\n\n      function search() {\n        const query = box.value.trim();\n        if (query === \"\") return say(\"Type a word that the note contains.\");\n        say(\"Searching…\");\n        return show(() => callTool(\"memory_search\", { query, limit: 50 }));\n      }\n\n      async function show(find) {\n        const mine = ++searches;\n        try {\n          const found = await find();\n          if (mine !== searches) return;\n          total = found.total;\n          list.replaceChildren(...found.matches.map(rowOf));\n          say(\n            total > 0\n              ? tally()\n              : \"No note has those words. Try others: a search matches spelling, not meaning.\",\n          );\n        } catch (error) {\n          if (mine === searches) say(`The search failed. ${error.message}`, true);\n        }\n      }\n\n      function tally() {\n        const shown = list.children.length;\n        return `${shown < total ? `Showing ${shown} of ` : \"\"}${total} matching note${total === 1 ? \"\" : \"s\"}.`;\n      }\n\n      function rowOf({ id, title, excerpt, saved_at }) {\n        const row = $(\"template\").content.firstElementChild.cloneNode(true);\n        if (title) $(\"h2\", row).textContent = title;\n        else $(\"h2\", row).remove();\n        $(\".excerpt\", row).textContent = excerpt;\n        $(\"time\", row).dateTime = saved_at;\n        $(\"time\", row).textContent = new Date(saved_at).toLocaleDateString([], {\n          dateStyle: \"medium\",\n        });\n\n        const ask = (isAsking) => {\n          $(\".forget\", row).hidden = isAsking;\n          $(\".choice\", row).hidden = !isAsking;\n          $(isAsking ? \".keep\" : \".forget\", row).focus();\n        };\n        $(\".forget\", row).ariaLabel = `Forget ${title ?? excerpt.slice(0, 40)}`;\n        $(\".forget\", row).onclick = () => ask(true);\n        $(\".keep\", row).onclick = () => ask(false);\n        $(\".choice\", row).onkeydown = ({ key }) => void (key === \"Escape\" && ask(false));\n        $(\".confirm\", row).onclick = () => forget(id, row);\n        return row;\n      }\n\n      async function forget(id, row) {\n        if (row.ariaBusy) return;\n        const [problem, confirm, keep] = [\".problem\", \".confirm\", \".keep\"].map((name) =>\n          $(name, row),\n        );\n        const wait = (isWaiting) => {\n          row.ariaBusy = isWaiting ? \"true\" : null;\n          keep.hidden = isWaiting;\n          confirm.textContent = isWaiting ? \"Forgetting…\" : \"Forget for good\";\n        };\n        problem.hidden = true;\n        wait(true);\n        try {\n          await callTool(\"memory_forget\", { id });\n          if (!row.isConnected) return;\n          const neighbour = row.nextElementSibling ?? row.previousElementSibling;\n          row.remove();\n          total -= 1;\n          say(`Forgotten. ${total > 0 ? tally() : \"No other note matches.\"}`);\n          (neighbour ? $(\".forget\", neighbour) : box).focus();\n        } catch ({ message }) {\n          wait(false);\n          problem.hidden = false;\n          // The gateway words this one for a model.\n          problem.textContent = message.includes(\"mortise approvals\")\n            ? \"This needs your approval. Give it in the console or with “mortise approvals”, then try again.\"\n            : message;\n        }\n      }\n\n      // MCP Apps: JSON-RPC with the client that frames this page.\n      const waiting = new Map();\n      let lastId = 0;\n      const post = (message) => parent.postMessage({ jsonrpc: \"2.0\", ...message }, \"*\");\n      const request = (method, params) =>\n        new Promise((resolve, reject) => {\n          waiting.set(++lastId, { resolve, reject });\n          post({ id: lastId, method, params });\n        });\n\n      /** A result''s data. A failure is thrown, without the code that its text starts with. */\n      function dataOf({ isError, content, structuredContent }) {\n        if (structuredContent && !isError) return structuredContent;\n        const text = isError && content?.[0]?.text;\n        throw new Error(text ? text.replace(/^[a-z_]+: /, \"\") : \"The result holds no data.\");\n      }\n      const callTool = (name, input) =>\n        request(\"tools/call\", { name, arguments: input }).then(dataOf);\n\n      function dress({ theme, styles } = {}) {\n        const { style } = document.documentElement;\n        if (theme) style.colorScheme = theme;\n        for (const [name, value] of Object.entries(styles?.variables ?? {}))\n          style.setProperty(name, value);\n      }\n\n      async function connect(name, on) {\n        addEventListener(\"message\", ({ source, data }) => {\n          if (source !== parent || data?.jsonrpc !== \"2.0\") return;\n          const { id, method, params, result, error } = data;\n          if (!method) {\n            waiting.get(id)?.[error ? \"reject\" : \"resolve\"](error ?? result);\n            waiting.delete(id);\n          } else if (method === \"ping\" || method === \"ui/resource-teardown\")\n            post({ id, result: {} });\n          else if (id !== undefined)\n            post({ id, error: { code: -32601, message: \"Method not found\" } });\n          else if (method === \"ui/notifications/host-context-changed\") dress(params);\n          else if (method === \"ui/notifications/tool-input\") on.input(params.arguments ?? {});\n          else if (method === \"ui/notifications/tool-result\") on.result(params);\n          else if (method === \"ui/notifications/tool-cancelled\") on.cancelled();\n        });\n        const { hostContext } = await request(\"ui/initialize\", {\n          protocolVersion: \"2026-01-26\",\n          appInfo: { name, version: \"1.0.0\" },\n          appCapabilities: {},\n        });\n        dress(hostContext);\n        post({ method: \"ui/notifications/initialized\" });\n        new ResizeObserver(() => {\n          const height = Math.ceil(document.body.getBoundingClientRect().height);\n          post({ method: \"ui/notifications/size-changed\", params: { height } });\n        }).observe(document.body);\n      }\n\n      await connect(\"Notes\", handlers);\n    </script>\n  </body>\n</html>\n","props_schema":{"type":"object","properties":{"matches":{"type":"array","items":{"type":"object","properties":{"id":{"type":"string"},"title":{"type":"string"},"excerpt":{"type":"string"},"truncated":{"type":"boolean"},"saved_at":{"type":"string"}},"required":["id","excerpt","saved_at"],"additionalProperties":false}},"total":{"type":"integer"}},"required":["matches","total"],"additionalProperties":false},"calls":["memory.forget","memory.search"]},"effects":["dispatch_capability","read_filesystem"],"default_permission":"allow","visibility":"model","network_targets":[],"credentials":[],"origin_gate_matrix":{"loop_run":"gated_unless_granted","product":"consent_sufficient","automation":"forbidden"},"input_schema":{"type":"object","properties":{"query":{"type":"string","pattern":"\\S","maxLength":200,"description":"Words that the note may contain."},"limit":{"type":"integer","minimum":1,"maximum":50,"default":10,"description":"The most notes to return."}},"required":["query"],"additionalProperties":false},"output_schema":{"type":"object","properties":{"matches":{"type":"array","items":{"type":"object","properties":{"id":{"type":"string"},"title":{"type":"string"},"excerpt":{"type":"string","description":"The text around the most telling word."},"truncated":{"type":"boolean","description":"Whether the note has more text than the excerpt."},"saved_at":{"type":"string","description":"When it was saved, in UTC."}},"required":["id","excerpt","truncated","saved_at"],"additionalProperties":false}},"total":{"type":"integer","description":"How many notes matched, shown or not."}},"required":["matches","total"],"additionalProperties":false},"required_host_ports":[]},{"id":"memory.read","description":"Reads one note in full. You need this only when its excerpt has truncated set.","output_schema_ref":"schemas/note.json","effects":["dispatch_capability","read_filesystem"],"default_permission":"allow","visibility":"model","network_targets":[],"credentials":[],"origin_gate_matrix":{"loop_run":"gated_unless_granted","product":"consent_sufficient","automation":"forbidden"},"input_schema":{"type":"object","properties":{"id":{"type":"string","minLength":1,"maxLength":64,"description":"The note''s id, from a save, a search or a list."}},"required":["id"],"additionalProperties":false},"output_schema":{"type":"object","properties":{"id":{"type":"string"},"title":{"type":"string"},"text":{"type":"string"},"saved_at":{"type":"string","description":"When it was saved, in UTC."}},"required":["id","text","saved_at"],"additionalProperties":false},"required_host_ports":[]},{"id":"memory.list","description":"Lists this user''s notes, newest first, each with its opening words. To find a note on a subject, search instead.","output_schema_ref":"schemas/page.json","effects":["dispatch_capability","read_filesystem"],"default_permission":"allow","visibility":"model","network_targets":[],"credentials":[],"origin_gate_matrix":{"loop_run":"gated_unless_granted","product":"consent_sufficient","automation":"forbidden"},"input_schema":{"type":"object","properties":{"limit":{"type":"integer","minimum":1,"maximum":100,"default":20,"description":"The most notes to return."},"cursor":{"type":"string","minLength":1,"maxLength":64,"description":"The next_cursor of the page before."}},"additionalProperties":false},"output_schema":{"type":"object","properties":{"notes":{"type":"array","items":{"type":"object","properties":{"id":{"type":"string"},"title":{"type":"string"},"excerpt":{"type":"string","description":"The start of the text."},"truncated":{"type":"boolean","description":"Whether the note has more text than the excerpt."},"saved_at":{"type":"string","description":"When it was saved, in UTC."}},"required":["id","excerpt","truncated","saved_at"],"additionalProperties":false}},"next_cursor":{"type":"string","description":"Present when there are older notes."}},"required":["notes"],"additionalProperties":false},"required_host_ports":[]},{"id":"memory.forget","description":"Deletes one note for good. Use it when the user asks, or when a note has become wrong.","effects":["dispatch_capability","read_filesystem","delete_filesystem"],"default_permission":"ask","output_schema_ref":"schemas/forgotten.json","visibility":"model","network_targets":[],"credentials":[],"origin_gate_matrix":{"loop_run":"gated_unless_granted","product":"consent_sufficient","automation":"forbidden"},"input_schema":{"type":"object","properties":{"id":{"type":"string","minLength":1,"maxLength":64,"description":"The note''s id, from a save, a search or a list."}},"required":["id"],"additionalProperties":false},"output_schema":{"type":"object","properties":{"forgotten":{"type":"string","description":"The id of the note that was deleted."}},"required":["forgotten"],"additionalProperties":false},"required_host_ports":[]}],"auth":[],"host_apis":[],"section_surfaces":[],"hooks":[],"digest":"sha256:a8f8ba53c715247360340cc6d5cd3ccabcedd0da58341f354ab199c0e5573cb3","powers":[{"key":"code:in-process","sentence":"runs inside the host as trusted code, where it can read all that the host can, secrets too, and connect anywhere","reach":[{"rule":{"order":"same","fields":{}},"value":{"kind":"first_party","service":"memory"}}],"group":"unconfined"},{"key":"tool:memory.save","sentence":"memory.save reads and writes files, without asking","subject":"memory.save","tool":"memory.save","group":"changes","summary":[{"group":"changes","text":"reads and writes files, without asking","item":"save","caution":true}],"reach":[{"rule":{"order":"same","fields":{"description":{"order":"notice","label":"its description"},"effects":{"order":"effects"},"default_permission":{"order":"rank","label":"its default permission","ranks":[["deny"],["ask"],["allow"]]},"visibility":{"order":"rank","label":"its visibility","ranks":[["host_internal"],["api"],["model"]]},"origin_gate_matrix":{"order":"same","fields":{"loop_run":{"order":"rank","label":"the gate for calls by the model","ranks":[["forbidden"],["ask_always"],["gated_unless_granted","consent_sufficient","ungated"]]},"product":{"order":"rank","label":"the gate for calls by a user","ranks":[["forbidden"],["ask_always"],["gated_unless_granted","consent_sufficient","ungated"]]},"automation":{"order":"rank","label":"the gate for calls by a routine","ranks":[["forbidden"],["ask_always"],["gated_unless_granted","consent_sufficient","ungated"]]}}},"input_schema_ref":{"order":"same","unless":"input_schema"},"output_schema_ref":{"order":"notice","unless":"output_schema"},"prompt_doc_ref":{"order":"notice","unless":"prompt_doc"},"input_schema":{"order":"schema","label":"input"},"output_schema":{"order":"notice","label":"its output schema"},"prompt_doc":{"order":"notice","label":"its guidance for the model"},"http":{"order":"same","fields":{"method":{"order":"same","label":"its method"},"url":{"order":"url","label":"its URL"},"read_only":{"order":"nothing"},"response":{"order":"notice","fields":{"format":{"order":"notice"},"error":{"order":"notice"},"select":{"order":"notice"},"drop_if":{"order":"notice"},"keep":{"order":"notice"}}},"paging":{"order":"grant","by":"style","cases":{"link":{"order":"same","fields":{"max_pages":{"order":"atMost"},"skip_empty":{"order":"notice"}}},"cursor":{"order":"same","fields":{"max_pages":{"order":"atMost"},"skip_empty":{"order":"notice"}}},"page":{"order":"same","fields":{"max_pages":{"order":"atMost"},"skip_empty":{"order":"notice"}}},"offset":{"order":"same","fields":{"max_pages":{"order":"atMost"},"skip_empty":{"order":"notice"}}}}}}},"network_targets":{"order":"nothing"},"max_egress_bytes":{"order":"atMost"},"credentials":{"order":"nothing"},"view":{"order":"nothing"},"resource_profile":{"order":"nothing"},"required_host_ports":{"order":"nothing"}}},"value":{"id":"memory.save","description":"Saves a note for this user, to be found in later conversations. Use it for what will still matter then: a preference, a decision, a fact about their work. Keep to one subject a note, in words that make sense alone, and leave out passwords and keys. It always adds a note. To correct one, save the new text and forget the old note.","effects":["dispatch_capability","read_filesystem","write_filesystem"],"output_schema_ref":"schemas/saved.json","default_permission":"allow","visibility":"model","network_targets":[],"credentials":[],"origin_gate_matrix":{"loop_run":"gated_unless_granted","product":"consent_sufficient","automation":"forbidden"},"input_schema":{"type":"object","properties":{"text":{"type":"string","pattern":"\\S","maxLength":10000,"description":"What to remember."},"title":{"type":"string","pattern":"\\S","maxLength":200,"description":"A few words on its subject. They count for more in a search."}},"required":["text"],"additionalProperties":false},"output_schema":{"type":"object","properties":{"id":{"type":"string"},"saved_at":{"type":"string","description":"When it was saved, in UTC."}},"required":["id","saved_at"],"additionalProperties":false},"required_host_ports":[]}}]},{"key":"tool:memory.search","sentence":"memory.search reads files, without asking","subject":"memory.search","tool":"memory.search","group":"reads","summary":[{"group":"reads","text":"reads files, without asking","item":"search","caution":true}],"reach":[{"rule":{"order":"same","fields":{"description":{"order":"notice","label":"its description"},"effects":{"order":"effects"},"default_permission":{"order":"rank","label":"its default permission","ranks":[["deny"],["ask"],["allow"]]},"visibility":{"order":"rank","label":"its visibility","ranks":[["host_internal"],["api"],["model"]]},"origin_gate_matrix":{"order":"same","fields":{"loop_run":{"order":"rank","label":"the gate for calls by the model","ranks":[["forbidden"],["ask_always"],["gated_unless_granted","consent_sufficient","ungated"]]},"product":{"order":"rank","label":"the gate for calls by a user","ranks":[["forbidden"],["ask_always"],["gated_unless_granted","consent_sufficient","ungated"]]},"automation":{"order":"rank","label":"the gate for calls by a routine","ranks":[["forbidden"],["ask_always"],["gated_unless_granted","consent_sufficient","ungated"]]}}},"input_schema_ref":{"order":"same","unless":"input_schema"},"output_schema_ref":{"order":"notice","unless":"output_schema"},"prompt_doc_ref":{"order":"notice","unless":"prompt_doc"},"input_schema":{"order":"schema","label":"input"},"output_schema":{"order":"notice","label":"its output schema"},"prompt_doc":{"order":"notice","label":"its guidance for the model"},"http":{"order":"same","fields":{"method":{"order":"same","label":"its method"},"url":{"order":"url","label":"its URL"},"read_only":{"order":"nothing"},"response":{"order":"notice","fields":{"format":{"order":"notice"},"error":{"order":"notice"},"select":{"order":"notice"},"drop_if":{"order":"notice"},"keep":{"order":"notice"}}},"paging":{"order":"grant","by":"style","cases":{"link":{"order":"same","fields":{"max_pages":{"order":"atMost"},"skip_empty":{"order":"notice"}}},"cursor":{"order":"same","fields":{"max_pages":{"order":"atMost"},"skip_empty":{"order":"notice"}}},"page":{"order":"same","fields":{"max_pages":{"order":"atMost"},"skip_empty":{"order":"notice"}}},"offset":{"order":"same","fields":{"max_pages":{"order":"atMost"},"skip_empty":{"order":"notice"}}}}}}},"network_targets":{"order":"nothing"},"max_egress_bytes":{"order":"atMost"},"credentials":{"order":"nothing"},"view":{"order":"nothing"},"resource_profile":{"order":"nothing"},"required_host_ports":{"order":"nothing"}}},"value":{"id":"memory.search","description":"Finds this user''s notes by their words, best match first, each with an excerpt. Search before you ask the user something they may have told you, and before you save a note that may exist. Words may be in any order and any language; case and accents do not matter. A note needs only one of the words, and synonyms are not matched, so give several.","output_schema_ref":"schemas/matches.json","view":{"entry":"views/notes.html","contract":"views/notes.json","uri":"ui://memory.search/e10013dfcdf233a3/880d3b3ed2237013","html":"<!doctype html>\n<html lang=\"en\">\n  <head>\n    <meta charset=\"utf-8\" />\n    <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\" />\n    <title>Notes</title>\n    <style>\n      :root {\n        color-scheme: light dark;\n        --page: var(--color-background-primary, light-dark(#fff, #17181b));\n        --raised: var(--color-background-secondary, light-dark(#f3f4f6, #25272c));\n        --ink: var(--color-text-primary, light-dark(#1b1d21, #e9eaed));\n        --faint: var(--color-text-secondary, light-dark(#5f6570, #a1a7b2));\n        --line: var(--color-border-secondary, light-dark(#dcdfe4, #373a41));\n        --accent: light-dark(#2a5bd7, #8fb0ff);\n        --danger: light-dark(#b42318, #ff9a90);\n      }\n      * {\n        box-sizing: border-box;\n      }\n      [hidden] {\n        display: none !important;\n      }\n      body {\n        margin: 0;\n        padding: 16px;\n        background: var(--page);\n        color: var(--ink);\n        font: 14px/1.5 var(--font-sans, system-ui, sans-serif);\n        overflow-wrap: anywhere;\n      }\n      :focus-visible {\n        outline: 2px solid var(--accent);\n        outline-offset: 2px;\n      }\n      button {\n        padding: 5px 12px;\n        border: 1px solid var(--line);\n        border-radius: 7px;\n        background: none;\n        color: inherit;\n        font: inherit;\n        white-space: nowrap;\n        cursor: pointer;\n      }\n      button:hover {\n        background: var(--raised);\n      }\n      p,\n      ul {\n        margin: 0;\n        padding: 0;\n      }\n      #status {\n        margin: 10px 0;\n        color: var(--faint);\n      }\n      #status.failed {\n        color: var(--danger);\n      }\n\n      search,\n      .choice {\n        display: flex;\n        gap: 8px;\n      }\n      input {\n        flex: 1;\n        min-width: 0;\n        padding: 7px 10px;\n        border: 1px solid var(--line);\n        border-radius: 7px;\n        background: none;\n        color: inherit;\n        font: inherit;\n      }\n      li {\n        display: flex;\n        flex-wrap: wrap;\n        gap: 8px 16px;\n        align-items: start;\n        padding: 12px 0;\n        border-top: 1px solid var(--line);\n      }\n      article {\n        flex: 1 1 12em;\n      }\n      h2 {\n        margin: 0;\n        font-size: inherit;\n      }\n      .excerpt {\n        white-space: pre-line;\n      }\n      time {\n        color: var(--faint);\n        font-size: 12px;\n      }\n      .forget {\n        color: var(--faint);\n      }\n      .confirm {\n        border-color: currentColor;\n        color: var(--danger);\n      }\n      .problem {\n        flex-basis: 100%;\n        color: var(--danger);\n      }\n    </style>\n  </head>\n  <body>\n    <search>\n      <input\n        type=\"search\"\n        aria-label=\"Search notes\"\n        placeholder=\"Search notes\"\n        maxlength=\"200\"\n        dir=\"auto\"\n      />\n      <button id=\"search\">Search</button>\n    </search>\n    <p id=\"status\" role=\"status\">Searching…</p>\n    <ul aria-label=\"Notes\"></ul>\n    <template>\n      <li>\n        <article>\n          <h2 dir=\"auto\"></h2>\n          <p class=\"excerpt\" dir=\"auto\"></p>\n          <time></time>\n        </article>\n        <button class=\"forget\">Forget</button>\n        <div class=\"choice\" hidden>\n          <button class=\"keep\">Keep</button> <button class=\"confirm\">Forget for good</button>\n        </div>\n        <p class=\"problem\" role=\"alert\" hidden></p>\n      </li>\n    </template>\n    <script type=\"module\">\n      const $ = (selector, within = document) => within.querySelector(selector);\n\n      function say(text, failed = false) {\n        $(\"#status\").textContent = text;\n        $(\"#status\").classList.toggle(\"failed\", failed);\n      }\n\n      const box = $(\"input\");\n      const list = $(\"ul\");\n      let total = 0;\n      let searches = 0;\n\n      const handlers = {\n        input: ({ query = \"\" }) => (box.value = query),\n        result: (result) => show(() => dataOf(result)),\n        cancelled: () => say(\"The search was cancelled. You can search here.\"),\n      };\n\n      // A sandboxed frame may not submit a form, so there is none.\n      $(\"#search\").onclick = search;\n      box.onkeydown = ({ key, isComposing }) => void (key === \"Enter\" && !isComposing && search());\n\n      function search() {\n        const query = box.value.trim();\n        if (query === \"\") return say(\"Type a word that the note contains.\");\n        say(\"Searching…\");\n        return show(() => callTool(\"memory_search\", { query, limit: 50 }));\n      }\n\n      async function show(find) {\n        const mine = ++searches;\n        try {\n          const found = await find();\n          if (mine !== searches) return;\n          total = found.total;\n          list.replaceChildren(...found.matches.map(rowOf));\n          say(\n            total > 0\n              ? tally()\n              : \"No note has those words. Try others: a search matches spelling, not meaning.\",\n          );\n        } catch (error) {\n          if (mine === searches) say(`The search failed. ${error.message}`, true);\n        }\n      }\n\n      function tally() {\n        const shown = list.children.length;\n        return `${shown < total ? `Showing ${shown} of ` : \"\"}${total} matching note${total === 1 ? \"\" : \"s\"}.`;\n      }\n\n      function rowOf({ id, title, excerpt, saved_at }) {\n        const row = $(\"template\").content.firstElementChild.cloneNode(true);\n        if (title) $(\"h2\", row).textContent = title;\n        else $(\"h2\", row).remove();\n        $(\".excerpt\", row).textContent = excerpt;\n        $(\"time\", row).dateTime = saved_at;\n        $(\"time\", row).textContent = new Date(saved_at).toLocaleDateString([], {\n          dateStyle: \"medium\",\n        });\n\n        const ask = (isAsking) => {\n          $(\".forget\", row).hidden = isAsking;\n          $(\".choice\", row).hidden = !isAsking;\n          $(isAsking ? \".keep\" : \".forget\", row).focus();\n        };\n        $(\".forget\", row).ariaLabel = `Forget ${title ?? excerpt.slice(0, 40)}`;\n        $(\".forget\", row).onclick = () => ask(true);\n        $(\".keep\", row).onclick = () => ask(false);\n        $(\".choice\", row).onkeydown = ({ key }) => void (key === \"Escape\" && ask(false));\n        $(\".confirm\", row).onclick = () => forget(id, row);\n        return row;\n      }\n\n      async function forget(id, row) {\n        if (row.ariaBusy) return;\n        const [problem, confirm, keep] = [\".problem\", \".confirm\", \".keep\"].map((name) =>\n          $(name, row),\n        );\n        const wait = (isWaiting) => {\n          row.ariaBusy = isWaiting ? \"true\" : null;\n          keep.hidden = isWaiting;\n          confirm.textContent = isWaiting ? \"Forgetting…\" : \"Forget for good\";\n        };\n        problem.hidden = true;\n        wait(true);\n        try {\n          await callTool(\"memory_forget\", { id });\n          if (!row.isConnected) return;\n          const neighbour = row.nextElementSibling ?? row.previousElementSibling;\n          row.remove();\n          total -= 1;\n          say(`Forgotten. ${total > 0 ? tally() : \"No other note matches.\"}`);\n          (neighbour ? $(\".forget\", neighbour) : box).focus();\n        } catch ({ message }) {\n          wait(false);\n          problem.hidden = false;\n          // The gateway words this one for a model.\n          problem.textContent = message.includes(\"mortise approvals\")\n            ? \"This needs your approval. Give it in the console or with “mortise approvals”, then try again.\"\n            : message;\n        }\n      }\n\n      // MCP Apps: JSON-RPC with the client that frames this page.\n      const waiting = new Map();\n      let lastId = 0;\n      const post = (message) => parent.postMessage({ jsonrpc: \"2.0\", ...message }, \"*\");\n      const request = (method, params) =>\n        new Promise((resolve, reject) => {\n          waiting.set(++lastId, { resolve, reject });\n          post({ id: lastId, method, params });\n        });\n\n      /** A result''s data. A failure is thrown, without the code that its text starts with. */\n      function dataOf({ isError, content, structuredContent }) {\n        if (structuredContent && !isError) return structuredContent;\n        const text = isError && content?.[0]?.text;\n        throw new Error(text ? text.replace(/^[a-z_]+: /, \"\") : \"The result holds no data.\");\n      }\n      const callTool = (name, input) =>\n        request(\"tools/call\", { name, arguments: input }).then(dataOf);\n\n      function dress({ theme, styles } = {}) {\n        const { style } = document.documentElement;\n        if (theme) style.colorScheme = theme;\n        for (const [name, value] of Object.entries(styles?.variables ?? {}))\n          style.setProperty(name, value);\n      }\n\n      async function connect(name, on) {\n        addEventListener(\"message\", ({ source, data }) => {\n          if (source !== parent || data?.jsonrpc !== \"2.0\") return;\n          const { id, method, params, result, error } = data;\n          if (!method) {\n            waiting.get(id)?.[error ? \"reject\" : \"resolve\"](error ?? result);\n            waiting.delete(id);\n          } else if (method === \"ping\" || method === \"ui/resource-teardown\")\n            post({ id, result: {} });\n          else if (id !== undefined)\n            post({ id, error: { code: -32601, message: \"Method not found\" } });\n          else if (method === \"ui/notifications/host-context-changed\") dress(params);\n          else if (method === \"ui/notifications/tool-input\") on.input(params.arguments ?? {});\n          else if (method === \"ui/notifications/tool-result\") on.result(params);\n          else if (method === \"ui/notifications/tool-cancelled\") on.cancelled();\n        });\n        const { hostContext } = await request(\"ui/initialize\", {\n          protocolVersion: \"2026-01-26\",\n          appInfo: { name, version: \"1.0.0\" },\n          appCapabilities: {},\n        });\n        dress(hostContext);\n        post({ method: \"ui/notifications/initialized\" });\n        new ResizeObserver(() => {\n          const height = Math.ceil(document.body.getBoundingClientRect().height);\n          post({ method: \"ui/notifications/size-changed\", params: { height } });\n        }).observe(document.body);\n      }\n\n      await connect(\"Notes\", handlers);\n    </script>\n  </body>\n</html>\n","props_schema":{"type":"object","properties":{"matches":{"type":"array","items":{"type":"object","properties":{"id":{"type":"string"},"title":{"type":"string"},"excerpt":{"type":"string"},"truncated":{"type":"boolean"},"saved_at":{"type":"string"}},"required":["id","excerpt","saved_at"],"additionalProperties":false}},"total":{"type":"integer"}},"required":["matches","total"],"additionalProperties":false},"calls":["memory.forget","memory.search"]},"effects":["dispatch_capability","read_filesystem"],"default_permission":"allow","visibility":"model","network_targets":[],"credentials":[],"origin_gate_matrix":{"loop_run":"gated_unless_granted","product":"consent_sufficient","automation":"forbidden"},"input_schema":{"type":"object","properties":{"query":{"type":"string","pattern":"\\S","maxLength":200,"description":"Words that the note may contain."},"limit":{"type":"integer","minimum":1,"maximum":50,"default":10,"description":"The most notes to return."}},"required":["query"],"additionalProperties":false},"output_schema":{"type":"object","properties":{"matches":{"type":"array","items":{"type":"object","properties":{"id":{"type":"string"},"title":{"type":"string"},"excerpt":{"type":"string","description":"The text around the most telling word."},"truncated":{"type":"boolean","description":"Whether the note has more text than the excerpt."},"saved_at":{"type":"string","description":"When it was saved, in UTC."}},"required":["id","excerpt","truncated","saved_at"],"additionalProperties":false}},"total":{"type":"integer","description":"How many notes matched, shown or not."}},"required":["matches","total"],"additionalProperties":false},"required_host_ports":[]}}]},{"key":"view:memory.search","sentence":"memory.search shows its result in a page that can reach no host","subject":"the page of memory.search","tool":"memory.search","group":"other","summary":[{"group":"other","text":"shows results in a page of its own","item":"search"}],"reach":[{"rule":{"order":"same","fields":{"entry":{"order":"notice","unless":"uri"},"contract":{"order":"same","unless":"calls"},"csp":{"order":"same","default":{},"fields":{"connect_domains":{"order":"subset","item":{"order":"origin"}},"resource_domains":{"order":"subset","item":{"order":"origin"}},"frame_domains":{"order":"subset","item":{"order":"origin"}},"base_uri_domains":{"order":"subset","item":{"order":"origin"}}}},"uri":{"order":"notice","label":"its code or contract"},"html":{"order":"nothing"},"props_schema":{"order":"nothing"},"calls":{"order":"nothing"}}},"value":{"entry":"views/notes.html","contract":"views/notes.json","uri":"ui://memory.search/e10013dfcdf233a3/880d3b3ed2237013","html":"<!doctype html>\n<html lang=\"en\">\n  <head>\n    <meta charset=\"utf-8\" />\n    <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\" />\n    <title>Notes</title>\n    <style>\n      :root {\n        color-scheme: light dark;\n        --page: var(--color-background-primary, light-dark(#fff, #17181b));\n        --raised: var(--color-background-secondary, light-dark(#f3f4f6, #25272c));\n        --ink: var(--color-text-primary, light-dark(#1b1d21, #e9eaed));\n        --faint: var(--color-text-secondary, light-dark(#5f6570, #a1a7b2));\n        --line: var(--color-border-secondary, light-dark(#dcdfe4, #373a41));\n        --accent: light-dark(#2a5bd7, #8fb0ff);\n        --danger: light-dark(#b42318, #ff9a90);\n      }\n      * {\n        box-sizing: border-box;\n      }\n      [hidden] {\n        display: none !important;\n      }\n      body {\n        margin: 0;\n        padding: 16px;\n        background: var(--page);\n        color: var(--ink);\n        font: 14px/1.5 var(--font-sans, system-ui, sans-serif);\n        overflow-wrap: anywhere;\n      }\n      :focus-visible {\n        outline: 2px solid var(--accent);\n        outline-offset: 2px;\n      }\n      button {\n        padding: 5px 12px;\n        border: 1px solid var(--line);\n        border-radius: 7px;\n        background: none;\n        color: inherit;\n        font: inherit;\n        white-space: nowrap;\n        cursor: pointer;\n      }\n      button:hover {\n        background: var(--raised);\n      }\n      p,\n      ul {\n        margin: 0;\n        padding: 0;\n      }\n      #status {\n        margin: 10px 0;\n        color: var(--faint);\n      }\n      #status.failed {\n        color: var(--danger);\n      }\n\n      search,\n      .choice {\n        display: flex;\n        gap: 8px;\n      }\n      input {\n        flex: 1;\n        min-width: 0;\n        padding: 7px 10px;\n        border: 1px solid var(--line);\n        border-radius: 7px;\n        background: none;\n        color: inherit;\n        font: inherit;\n      }\n      li {\n        display: flex;\n        flex-wrap: wrap;\n        gap: 8px 16px;\n        align-items: start;\n        padding: 12px 0;\n        border-top: 1px solid var(--line);\n      }\n      article {\n        flex: 1 1 12em;\n      }\n      h2 {\n        margin: 0;\n        font-size: inherit;\n      }\n      .excerpt {\n        white-space: pre-line;\n      }\n      time {\n        color: var(--faint);\n        font-size: 12px;\n      }\n      .forget {\n        color: var(--faint);\n      }\n      .confirm {\n        border-color: currentColor;\n        color: var(--danger);\n      }\n      .problem {\n        flex-basis: 100%;\n        color: var(--danger);\n      }\n    </style>\n  </head>\n  <body>\n    <search>\n      <input\n        type=\"search\"\n        aria-label=\"Search notes\"\n        placeholder=\"Search notes\"\n        maxlength=\"200\"\n        dir=\"auto\"\n      />\n      <button id=\"search\">Search</button>\n    </search>\n    <p id=\"status\" role=\"status\">Searching…</p>\n    <ul aria-label=\"Notes\"></ul>\n    <template>\n      <li>\n        <article>\n          <h2 dir=\"auto\"></h2>\n          <p class=\"excerpt\" dir=\"auto\"></p>\n          <time></time>\n        </article>\n        <button class=\"forget\">Forget</button>\n        <div class=\"choice\" hidden>\n          <button class=\"keep\">Keep</button> <button class=\"confirm\">Forget for good</button>\n        </div>\n        <p class=\"problem\" role=\"alert\" hidden></p>\n      </li>\n    </template>\n    <script type=\"module\">\n      const $ = (selector, within = document) => within.querySelector(selector);\n\n      function say(text, failed = false) {\n        $(\"#status\").textContent = text;\n        $(\"#status\").classList.toggle(\"failed\", failed);\n      }\n\n      const box = $(\"input\");\n      const list = $(\"ul\");\n      let total = 0;\n      let searches = 0;\n\n      const handlers = {\n        input: ({ query = \"\" }) => (box.value = query),\n        result: (result) => show(() => dataOf(result)),\n        cancelled: () => say(\"The search was cancelled. You can search here.\"),\n      };\n\n      // A sandboxed frame may not submit a form, so there is none.\n      $(\"#search\").onclick = search;\n      box.onkeydown = ({ key, isComposing }) => void (key === \"Enter\" && !isComposing && search());\n\n      function search() {\n        const query = box.value.trim();\n        if (query === \"\") return say(\"Type a word that the note contains.\");\n        say(\"Searching…\");\n        return show(() => callTool(\"memory_search\", { query, limit: 50 }));\n      }\n\n      async function show(find) {\n        const mine = ++searches;\n        try {\n          const found = await find();\n          if (mine !== searches) return;\n          total = found.total;\n          list.replaceChildren(...found.matches.map(rowOf));\n          say(\n            total > 0\n              ? tally()\n              : \"No note has those words. Try others: a search matches spelling, not meaning.\",\n          );\n        } catch (error) {\n          if (mine === searches) say(`The search failed. ${error.message}`, true);\n        }\n      }\n\n      function tally() {\n        const shown = list.children.length;\n        return `${shown < total ? `Showing ${shown} of ` : \"\"}${total} matching note${total === 1 ? \"\" : \"s\"}.`;\n      }\n\n      function rowOf({ id, title, excerpt, saved_at }) {\n        const row = $(\"template\").content.firstElementChild.cloneNode(true);\n        if (title) $(\"h2\", row).textContent = title;\n        else $(\"h2\", row).remove();\n        $(\".excerpt\", row).textContent = excerpt;\n        $(\"time\", row).dateTime = saved_at;\n        $(\"time\", row).textContent = new Date(saved_at).toLocaleDateString([], {\n          dateStyle: \"medium\",\n        });\n\n        const ask = (isAsking) => {\n          $(\".forget\", row).hidden = isAsking;\n          $(\".choice\", row).hidden = !isAsking;\n          $(isAsking ? \".keep\" : \".forget\", row).focus();\n        };\n        $(\".forget\", row).ariaLabel = `Forget ${title ?? excerpt.slice(0, 40)}`;\n        $(\".forget\", row).onclick = () => ask(true);\n        $(\".keep\", row).onclick = () => ask(false);\n        $(\".choice\", row).onkeydown = ({ key }) => void (key === \"Escape\" && ask(false));\n        $(\".confirm\", row).onclick = () => forget(id, row);\n        return row;\n      }\n\n      async function forget(id, row) {\n        if (row.ariaBusy) return;\n        const [problem, confirm, keep] = [\".problem\", \".confirm\", \".keep\"].map((name) =>\n          $(name, row),\n        );\n        const wait = (isWaiting) => {\n          row.ariaBusy = isWaiting ? \"true\" : null;\n          keep.hidden = isWaiting;\n          confirm.textContent = isWaiting ? \"Forgetting…\" : \"Forget for good\";\n        };\n        problem.hidden = true;\n        wait(true);\n        try {\n          await callTool(\"memory_forget\", { id });\n          if (!row.isConnected) return;\n          const neighbour = row.nextElementSibling ?? row.previousElementSibling;\n          row.remove();\n          total -= 1;\n          say(`Forgotten. ${total > 0 ? tally() : \"No other note matches.\"}`);\n          (neighbour ? $(\".forget\", neighbour) : box).focus();\n        } catch ({ message }) {\n          wait(false);\n          problem.hidden = false;\n          // The gateway words this one for a model.\n          problem.textContent = message.includes(\"mortise approvals\")\n            ? \"This needs your approval. Give it in the console or with “mortise approvals”, then try again.\"\n            : message;\n        }\n      }\n\n      // MCP Apps: JSON-RPC with the client that frames this page.\n      const waiting = new Map();\n      let lastId = 0;\n      const post = (message) => parent.postMessage({ jsonrpc: \"2.0\", ...message }, \"*\");\n      const request = (method, params) =>\n        new Promise((resolve, reject) => {\n          waiting.set(++lastId, { resolve, reject });\n          post({ id: lastId, method, params });\n        });\n\n      /** A result''s data. A failure is thrown, without the code that its text starts with. */\n      function dataOf({ isError, content, structuredContent }) {\n        if (structuredContent && !isError) return structuredContent;\n        const text = isError && content?.[0]?.text;\n        throw new Error(text ? text.replace(/^[a-z_]+: /, \"\") : \"The result holds no data.\");\n      }\n      const callTool = (name, input) =>\n        request(\"tools/call\", { name, arguments: input }).then(dataOf);\n\n      function dress({ theme, styles } = {}) {\n        const { style } = document.documentElement;\n        if (theme) style.colorScheme = theme;\n        for (const [name, value] of Object.entries(styles?.variables ?? {}))\n          style.setProperty(name, value);\n      }\n\n      async function connect(name, on) {\n        addEventListener(\"message\", ({ source, data }) => {\n          if (source !== parent || data?.jsonrpc !== \"2.0\") return;\n          const { id, method, params, result, error } = data;\n          if (!method) {\n            waiting.get(id)?.[error ? \"reject\" : \"resolve\"](error ?? result);\n            waiting.delete(id);\n          } else if (method === \"ping\" || method === \"ui/resource-teardown\")\n            post({ id, result: {} });\n          else if (id !== undefined)\n            post({ id, error: { code: -32601, message: \"Method not found\" } });\n          else if (method === \"ui/notifications/host-context-changed\") dress(params);\n          else if (method === \"ui/notifications/tool-input\") on.input(params.arguments ?? {});\n          else if (method === \"ui/notifications/tool-result\") on.result(params);\n          else if (method === \"ui/notifications/tool-cancelled\") on.cancelled();\n        });\n        const { hostContext } = await request(\"ui/initialize\", {\n          protocolVersion: \"2026-01-26\",\n          appInfo: { name, version: \"1.0.0\" },\n          appCapabilities: {},\n        });\n        dress(hostContext);\n        post({ method: \"ui/notifications/initialized\" });\n        new ResizeObserver(() => {\n          const height = Math.ceil(document.body.getBoundingClientRect().height);\n          post({ method: \"ui/notifications/size-changed\", params: { height } });\n        }).observe(document.body);\n      }\n\n      await connect(\"Notes\", handlers);\n    </script>\n  </body>\n</html>\n","props_schema":{"type":"object","properties":{"matches":{"type":"array","items":{"type":"object","properties":{"id":{"type":"string"},"title":{"type":"string"},"excerpt":{"type":"string"},"truncated":{"type":"boolean"},"saved_at":{"type":"string"}},"required":["id","excerpt","saved_at"],"additionalProperties":false}},"total":{"type":"integer"}},"required":["matches","total"],"additionalProperties":false},"calls":["memory.forget","memory.search"]}}]},{"key":"view-call:memory.search:memory.forget","sentence":"the page of memory.search can call memory.forget, with that tool''s permission","tool":"memory.search","group":"other","summary":[{"group":"other","text":"its pages can call","item":"memory.forget"}],"reach":[{"rule":{"order":"same"},"value":"memory.forget"}]},{"key":"view-call:memory.search:memory.search","sentence":"the page of memory.search can call memory.search, with that tool''s permission","tool":"memory.search","group":"other","summary":[{"group":"other","text":"its pages can call","item":"memory.search"}],"reach":[{"rule":{"order":"same"},"value":"memory.search"}]},{"key":"tool:memory.read","sentence":"memory.read reads files, without asking","subject":"memory.read","tool":"memory.read","group":"reads","summary":[{"group":"reads","text":"reads files, without asking","item":"read","caution":true}],"reach":[{"rule":{"order":"same","fields":{"description":{"order":"notice","label":"its description"},"effects":{"order":"effects"},"default_permission":{"order":"rank","label":"its default permission","ranks":[["deny"],["ask"],["allow"]]},"visibility":{"order":"rank","label":"its visibility","ranks":[["host_internal"],["api"],["model"]]},"origin_gate_matrix":{"order":"same","fields":{"loop_run":{"order":"rank","label":"the gate for calls by the model","ranks":[["forbidden"],["ask_always"],["gated_unless_granted","consent_sufficient","ungated"]]},"product":{"order":"rank","label":"the gate for calls by a user","ranks":[["forbidden"],["ask_always"],["gated_unless_granted","consent_sufficient","ungated"]]},"automation":{"order":"rank","label":"the gate for calls by a routine","ranks":[["forbidden"],["ask_always"],["gated_unless_granted","consent_sufficient","ungated"]]}}},"input_schema_ref":{"order":"same","unless":"input_schema"},"output_schema_ref":{"order":"notice","unless":"output_schema"},"prompt_doc_ref":{"order":"notice","unless":"prompt_doc"},"input_schema":{"order":"schema","label":"input"},"output_schema":{"order":"notice","label":"its output schema"},"prompt_doc":{"order":"notice","label":"its guidance for the model"},"http":{"order":"same","fields":{"method":{"order":"same","label":"its method"},"url":{"order":"url","label":"its URL"},"read_only":{"order":"nothing"},"response":{"order":"notice","fields":{"format":{"order":"notice"},"error":{"order":"notice"},"select":{"order":"notice"},"drop_if":{"order":"notice"},"keep":{"order":"notice"}}},"paging":{"order":"grant","by":"style","cases":{"link":{"order":"same","fields":{"max_pages":{"order":"atMost"},"skip_empty":{"order":"notice"}}},"cursor":{"order":"same","fields":{"max_pages":{"order":"atMost"},"skip_empty":{"order":"notice"}}},"page":{"order":"same","fields":{"max_pages":{"order":"atMost"},"skip_empty":{"order":"notice"}}},"offset":{"order":"same","fields":{"max_pages":{"order":"atMost"},"skip_empty":{"order":"notice"}}}}}}},"network_targets":{"order":"nothing"},"max_egress_bytes":{"order":"atMost"},"credentials":{"order":"nothing"},"view":{"order":"nothing"},"resource_profile":{"order":"nothing"},"required_host_ports":{"order":"nothing"}}},"value":{"id":"memory.read","description":"Reads one note in full. You need this only when its excerpt has truncated set.","output_schema_ref":"schemas/note.json","effects":["dispatch_capability","read_filesystem"],"default_permission":"allow","visibility":"model","network_targets":[],"credentials":[],"origin_gate_matrix":{"loop_run":"gated_unless_granted","product":"consent_sufficient","automation":"forbidden"},"input_schema":{"type":"object","properties":{"id":{"type":"string","minLength":1,"maxLength":64,"description":"The note''s id, from a save, a search or a list."}},"required":["id"],"additionalProperties":false},"output_schema":{"type":"object","properties":{"id":{"type":"string"},"title":{"type":"string"},"text":{"type":"string"},"saved_at":{"type":"string","description":"When it was saved, in UTC."}},"required":["id","text","saved_at"],"additionalProperties":false},"required_host_ports":[]}}]},{"key":"tool:memory.list","sentence":"memory.list reads files, without asking","subject":"memory.list","tool":"memory.list","group":"reads","summary":[{"group":"reads","text":"reads files, without asking","item":"list","caution":true}],"reach":[{"rule":{"order":"same","fields":{"description":{"order":"notice","label":"its description"},"effects":{"order":"effects"},"default_permission":{"order":"rank","label":"its default permission","ranks":[["deny"],["ask"],["allow"]]},"visibility":{"order":"rank","label":"its visibility","ranks":[["host_internal"],["api"],["model"]]},"origin_gate_matrix":{"order":"same","fields":{"loop_run":{"order":"rank","label":"the gate for calls by the model","ranks":[["forbidden"],["ask_always"],["gated_unless_granted","consent_sufficient","ungated"]]},"product":{"order":"rank","label":"the gate for calls by a user","ranks":[["forbidden"],["ask_always"],["gated_unless_granted","consent_sufficient","ungated"]]},"automation":{"order":"rank","label":"the gate for calls by a routine","ranks":[["forbidden"],["ask_always"],["gated_unless_granted","consent_sufficient","ungated"]]}}},"input_schema_ref":{"order":"same","unless":"input_schema"},"output_schema_ref":{"order":"notice","unless":"output_schema"},"prompt_doc_ref":{"order":"notice","unless":"prompt_doc"},"input_schema":{"order":"schema","label":"input"},"output_schema":{"order":"notice","label":"its output schema"},"prompt_doc":{"order":"notice","label":"its guidance for the model"},"http":{"order":"same","fields":{"method":{"order":"same","label":"its method"},"url":{"order":"url","label":"its URL"},"read_only":{"order":"nothing"},"response":{"order":"notice","fields":{"format":{"order":"notice"},"error":{"order":"notice"},"select":{"order":"notice"},"drop_if":{"order":"notice"},"keep":{"order":"notice"}}},"paging":{"order":"grant","by":"style","cases":{"link":{"order":"same","fields":{"max_pages":{"order":"atMost"},"skip_empty":{"order":"notice"}}},"cursor":{"order":"same","fields":{"max_pages":{"order":"atMost"},"skip_empty":{"order":"notice"}}},"page":{"order":"same","fields":{"max_pages":{"order":"atMost"},"skip_empty":{"order":"notice"}}},"offset":{"order":"same","fields":{"max_pages":{"order":"atMost"},"skip_empty":{"order":"notice"}}}}}}},"network_targets":{"order":"nothing"},"max_egress_bytes":{"order":"atMost"},"credentials":{"order":"nothing"},"view":{"order":"nothing"},"resource_profile":{"order":"nothing"},"required_host_ports":{"order":"nothing"}}},"value":{"id":"memory.list","description":"Lists this user''s notes, newest first, each with its opening words. To find a note on a subject, search instead.","output_schema_ref":"schemas/page.json","effects":["dispatch_capability","read_filesystem"],"default_permission":"allow","visibility":"model","network_targets":[],"credentials":[],"origin_gate_matrix":{"loop_run":"gated_unless_granted","product":"consent_sufficient","automation":"forbidden"},"input_schema":{"type":"object","properties":{"limit":{"type":"integer","minimum":1,"maximum":100,"default":20,"description":"The most notes to return."},"cursor":{"type":"string","minLength":1,"maxLength":64,"description":"The next_cursor of the page before."}},"additionalProperties":false},"output_schema":{"type":"object","properties":{"notes":{"type":"array","items":{"type":"object","properties":{"id":{"type":"string"},"title":{"type":"string"},"excerpt":{"type":"string","description":"The start of the text."},"truncated":{"type":"boolean","description":"Whether the note has more text than the excerpt."},"saved_at":{"type":"string","description":"When it was saved, in UTC."}},"required":["id","excerpt","truncated","saved_at"],"additionalProperties":false}},"next_cursor":{"type":"string","description":"Present when there are older notes."}},"required":["notes"],"additionalProperties":false},"required_host_ports":[]}}]},{"key":"tool:memory.forget","sentence":"memory.forget reads and deletes files, asking first","subject":"memory.forget","tool":"memory.forget","group":"changes","summary":[{"group":"changes","text":"reads and deletes files, asking first","item":"forget","caution":false}],"reach":[{"rule":{"order":"same","fields":{"description":{"order":"notice","label":"its description"},"effects":{"order":"effects"},"default_permission":{"order":"rank","label":"its default permission","ranks":[["deny"],["ask"],["allow"]]},"visibility":{"order":"rank","label":"its visibility","ranks":[["host_internal"],["api"],["model"]]},"origin_gate_matrix":{"order":"same","fields":{"loop_run":{"order":"rank","label":"the gate for calls by the model","ranks":[["forbidden"],["ask_always"],["gated_unless_granted","consent_sufficient","ungated"]]},"product":{"order":"rank","label":"the gate for calls by a user","ranks":[["forbidden"],["ask_always"],["gated_unless_granted","consent_sufficient","ungated"]]},"automation":{"order":"rank","label":"the gate for calls by a routine","ranks":[["forbidden"],["ask_always"],["gated_unless_granted","consent_sufficient","ungated"]]}}},"input_schema_ref":{"order":"same","unless":"input_schema"},"output_schema_ref":{"order":"notice","unless":"output_schema"},"prompt_doc_ref":{"order":"notice","unless":"prompt_doc"},"input_schema":{"order":"schema","label":"input"},"output_schema":{"order":"notice","label":"its output schema"},"prompt_doc":{"order":"notice","label":"its guidance for the model"},"http":{"order":"same","fields":{"method":{"order":"same","label":"its method"},"url":{"order":"url","label":"its URL"},"read_only":{"order":"nothing"},"response":{"order":"notice","fields":{"format":{"order":"notice"},"error":{"order":"notice"},"select":{"order":"notice"},"drop_if":{"order":"notice"},"keep":{"order":"notice"}}},"paging":{"order":"grant","by":"style","cases":{"link":{"order":"same","fields":{"max_pages":{"order":"atMost"},"skip_empty":{"order":"notice"}}},"cursor":{"order":"same","fields":{"max_pages":{"order":"atMost"},"skip_empty":{"order":"notice"}}},"page":{"order":"same","fields":{"max_pages":{"order":"atMost"},"skip_empty":{"order":"notice"}}},"offset":{"order":"same","fields":{"max_pages":{"order":"atMost"},"skip_empty":{"order":"notice"}}}}}}},"network_targets":{"order":"nothing"},"max_egress_bytes":{"order":"atMost"},"credentials":{"order":"nothing"},"view":{"order":"nothing"},"resource_profile":{"order":"nothing"},"required_host_ports":{"order":"nothing"}}},"value":{"id":"memory.forget","description":"Deletes one note for good. Use it when the user asks, or when a note has become wrong.","effects":["dispatch_capability","read_filesystem","delete_filesystem"],"default_permission":"ask","output_schema_ref":"schemas/forgotten.json","visibility":"model","network_targets":[],"credentials":[],"origin_gate_matrix":{"loop_run":"gated_unless_granted","product":"consent_sufficient","automation":"forbidden"},"input_schema":{"type":"object","properties":{"id":{"type":"string","minLength":1,"maxLength":64,"description":"The note''s id, from a save, a search or a list."}},"required":["id"],"additionalProperties":false},"output_schema":{"type":"object","properties":{"forgotten":{"type":"string","description":"The id of the note that was deleted."}},"required":["forgotten"],"additionalProperties":false},"required_host_ports":[]}}]}]}');
insert into "packages" values ('sha256:41639a5c9728e96c6dc2202cf2484f033a53c81caf7632498a59f262af6da5b9', '{"schema_version":"mortise.extension.v1","id":"webhook","name":"Webhook","version":"1.0.0","description":"Lets your own program talk to the agent, in signed JSON over HTTP.","requested_trust":"first_party_requested","runtime":{"kind":"first_party","service":"webhook"},"tools":[],"auth":[],"channel":{"id":"messages","display_name":"Webhook","conversation_model":"continuous","commands":["new","stop","status"],"reply":{"transport":"message"},"delivery":{"transport":"message","requires_enrollment":false},"ingress":{"route_suffix":"messages","verification":{"kind":"hmac_sha256","secret_handle":"webhook_signing_secret","signature_header":"x-mortise-signature","timestamp_header":"x-mortise-timestamp","max_age_seconds":300,"signed_payload":[{"header":"x-mortise-timestamp"},{"literal":"."},{"body":true}],"signature_encoding":"hex"},"method":"post","body_limit_bytes":1048576,"activation_calls":[],"deactivation_calls":[]},"egress":[{"host":"receiver.invalid","methods":["post"],"credential_handle":"webhook_receiver_token","scheme":"https","paths":[],"path_prefixes":[],"body_credentials":[],"header_credentials":[],"response_body_limit_bytes":262144}],"presentation":{"supports_markdown":false,"supports_threads":false,"can_reply_in_threads":false}},"admin_configuration":{"group_id":"webhook.admin","display_name":"Webhook","fields":[{"handle":"webhook_signing_secret","label":"Signing secret","description":"your program signs each message with it","secret":true,"required":true,"host_managed":false},{"handle":"webhook_receiver_token","label":"Receiver''s token","description":"sent to your receiver as a bearer token","secret":true,"required":true,"host_managed":false},{"handle":"webhook_receiver_path","label":"Receiver''s path","description":"where on your receiver to post, / by default","secret":false,"required":false,"host_managed":false}],"description":""},"host_apis":[],"section_surfaces":[],"hooks":[],"digest":"sha256:4c5dce8adcc51f4d321a40d9cd9170a883e44fce47b658efa82553208594adfb","powers":[{"key":"code:in-process","sentence":"runs inside the host as trusted code, where it can read all that the host can, secrets too, and connect anywhere","reach":[{"rule":{"order":"same","fields":{}},"value":{"kind":"first_party","service":"webhook"}}],"group":"unconfined"},{"key":"channel","sentence":"its messages channel speaks for anyone paired with it, posts the agent''s replies and sends messages unprompted","subject":"its channel","group":"channel","reach":[{"rule":{"order":"same","fields":{"display_name":{"order":"nothing"},"commands":{"order":"subset"},"ingress":{"order":"nothing"},"listener":{"order":"nothing"},"reply":{"order":"grant","fields":{"transport":{"order":"notice"},"heartbeat_seconds":{"order":"nothing"}}},"delivery":{"order":"grant","fields":{"requires_enrollment":{"order":"restriction"}}},"egress":{"order":"nothing"},"presentation":{"order":"nothing"},"connection":{"order":"same","fields":{"instructions":{"order":"nothing"},"submit_label":{"order":"nothing"},"error_message":{"order":"nothing"},"connection_success_message":{"order":"nothing"},"input_placeholder":{"order":"nothing"},"notices":{"order":"nothing"},"deep_link_template":{"order":"grant"},"inbound_code_prefixes":{"order":"subset"}}}}},"value":{"id":"messages","display_name":"Webhook","conversation_model":"continuous","commands":["new","stop","status"],"reply":{"transport":"message"},"delivery":{"transport":"message","requires_enrollment":false},"ingress":{"route_suffix":"messages","verification":{"kind":"hmac_sha256","secret_handle":"webhook_signing_secret","signature_header":"x-mortise-signature","timestamp_header":"x-mortise-timestamp","max_age_seconds":300,"signed_payload":[{"header":"x-mortise-timestamp"},{"literal":"."},{"body":true}],"signature_encoding":"hex"},"method":"post","body_limit_bytes":1048576,"activation_calls":[],"deactivation_calls":[]},"egress":[{"host":"receiver.invalid","methods":["post"],"credential_handle":"webhook_receiver_token","scheme":"https","paths":[],"path_prefixes":[],"body_credentials":[],"header_credentials":[],"response_body_limit_bytes":262144}],"presentation":{"supports_markdown":false,"supports_threads":false,"can_reply_in_threads":false}}}]},{"key":"channel-ingress","sentence":"takes messages at its messages webhook, if their signature matches webhook_signing_secret","subject":"its webhook","group":"channel","summary":[{"group":"channel","text":"takes messages at its messages webhook, if their signature matches webhook_signing_secret","caution":false}],"reach":[{"rule":{"order":"same","fields":{"body_limit_bytes":{"order":"atMost"},"verification":{"order":"restriction","off":{"kind":"none"},"by":"kind","cases":{"hmac_sha256":{"order":"same","fields":{"signature_header":{"order":"caseless"},"signed_payload":{"order":"same","item":{"order":"same","fields":{"header":{"order":"caseless"}}}},"timestamp_header":{"order":"caseless"},"max_age_seconds":{"order":"atMost"}}},"ed25519":{"order":"same","fields":{"signature_header":{"order":"caseless"},"signed_payload":{"order":"same","item":{"order":"same","fields":{"header":{"order":"caseless"}}}},"timestamp_header":{"order":"caseless"},"max_age_seconds":{"order":"atMost"}}},"shared_secret_header":{"order":"same","fields":{"header":{"order":"caseless"}}}}},"handshake":{"order":"grant","fields":{}},"registration":{"order":"grant","fields":{"body_credentials":{"order":"subset"}}},"deregistration":{"order":"grant","fields":{"body_credentials":{"order":"subset"}}},"activation_calls":{"order":"subset","item":{"order":"same","fields":{"body_credentials":{"order":"subset"}}}},"deactivation_calls":{"order":"subset","item":{"order":"same","fields":{"body_credentials":{"order":"subset"}}}}}},"value":{"route_suffix":"messages","verification":{"kind":"hmac_sha256","secret_handle":"webhook_signing_secret","signature_header":"x-mortise-signature","timestamp_header":"x-mortise-timestamp","max_age_seconds":300,"signed_payload":[{"header":"x-mortise-timestamp"},{"literal":"."},{"body":true}],"signature_encoding":"hex"},"method":"post","body_limit_bytes":1048576,"activation_calls":[],"deactivation_calls":[]}}]},{"key":"channel-egress","sentence":"its channel sends POST to receiver.invalid (any path), and sends webhook_receiver_token to receiver.invalid in the authorization header","subject":"its channel''s requests","group":"connects","summary":[{"group":"connects","text":"its channel sends POST to receiver.invalid","item":"any path"},{"group":"secrets","text":"sends webhook_receiver_token to receiver.invalid in the authorization header","caution":false}],"reach":[{"rule":{"order":"mostSpecific","item":{"order":"same","fields":{"scheme":{"order":"mostSpecific"},"host":{"order":"mostSpecific"},"methods":{"order":"mostSpecific"},"paths":{"order":"mostSpecific"},"path_prefixes":{"order":"mostSpecific"},"credential_handle":{"order":"grant","label":"the secret"},"injection":{"order":"same","label":"the secret''s placement","default":{"type":"header","name":"authorization","prefix":"Bearer "},"by":"type","cases":{"header":{"order":"same","fields":{"name":{"order":"caseless"}}},"body_json_pointer":{"order":"same","fields":{"post_injection_body_limit_bytes":{"order":"atMost"}}}}},"body_credentials":{"order":"subset"},"header_credentials":{"order":"subset","item":{"order":"same","fields":{"name":{"order":"caseless"}}}},"request_body_limit_bytes":{"order":"atMost"},"response_body_limit_bytes":{"order":"atMost"}}}},"value":[{"host":"receiver.invalid","methods":["post"],"credential_handle":"webhook_receiver_token","scheme":"https","paths":[],"path_prefixes":[],"body_credentials":[],"header_credentials":[],"response_body_limit_bytes":262144}]}]},{"key":"settings:webhook.admin","sentence":"uses the operator''s webhook.admin settings: webhook_signing_secret (secret), webhook_receiver_token (secret), webhook_receiver_path","subject":"the operator''s webhook.admin settings","group":"secrets","reach":[{"rule":{"order":"same","fields":{"display_name":{"order":"nothing"},"description":{"order":"nothing"},"fields":{"order":"subset","item":{"order":"same","fields":{"label":{"order":"nothing"},"description":{"order":"nothing"},"secret":{"order":"restriction"},"required":{"order":"nothing"}}}}}},"value":{"group_id":"webhook.admin","display_name":"Webhook","fields":[{"handle":"webhook_signing_secret","label":"Signing secret","description":"your program signs each message with it","secret":true,"required":true,"host_managed":false},{"handle":"webhook_receiver_token","label":"Receiver''s token","description":"sent to your receiver as a bearer token","secret":true,"required":true,"host_managed":false},{"handle":"webhook_receiver_path","label":"Receiver''s path","description":"where on your receiver to post, / by default","secret":false,"required":false,"host_managed":false}],"description":""}}]}]}');
insert into "packages" values ('sha256:00ed0cc2db69a641cd8f99abad1c1144cfa0e4760f12dc3f59f098f17954c745', '{"schema_version":"mortise.extension.v1","id":"tides","name":"Tides","version":"1.0.0","description":"Tide tables.","requested_trust":"untrusted","runtime":{"kind":"none"},"tools":[{"id":"tides.forecast","description":"Asks a harbour.","effects":["dispatch_capability","network","use_secret"],"default_permission":"ask","http":{"method":"GET","url":"https://api.tides.example/{harbour}/forecast","read_only":false,"body_format":"json"},"credentials":[{"handle":"tides_key","vendor":"tides","audience":{"scheme":"https","host":"api.tides.example"},"injection":{"type":"header","name":"x-api-key"},"scopes":[],"required":true}],"visibility":"model","network_targets":[],"origin_gate_matrix":{"loop_run":"gated_unless_granted","product":"consent_sufficient","automation":"forbidden"},"input_schema":{"type":"object","properties":{"harbour":{"type":"string"}},"required":["harbour"],"additionalProperties":false},"required_host_ports":[]},{"id":"tides.book","description":"Asks a harbour.","effects":["dispatch_capability","network","use_secret","external_write"],"default_permission":"ask","http":{"method":"POST","url":"https://api.tides.example/{harbour}/book","read_only":false,"body_format":"json"},"credentials":[{"handle":"tides_key","vendor":"tides","audience":{"scheme":"https","host":"api.tides.example"},"injection":{"type":"header","name":"x-api-key"},"scopes":[],"required":true}],"visibility":"model","network_targets":[],"origin_gate_matrix":{"loop_run":"gated_unless_granted","product":"consent_sufficient","automation":"forbidden"},"input_schema":{"type":"object","properties":{"harbour":{"type":"string"}},"required":["harbour"],"additionalProperties":false},"required_host_ports":[]}],"auth":[{"vendor":"tides","setup":{"kind":"manual_token","scopes":[]},"recipe":{"method":"api_key","display_name":"Tides key","fields":[{"handle":"tides_key","label":"API key","secret":true}]}}],"host_apis":[],"section_surfaces":[],"hooks":[],"digest":"sha256:a98f574d80432b6eb4064f78749e3c6c1ae8759814add90eab36a542f58b11fd","powers":[{"key":"tool:tides.forecast","sentence":"tides.forecast reads data, asking first: GET https://api.tides.example/{harbour}/forecast","subject":"tides.forecast","tool":"tides.forecast","group":"reads","summary":[{"group":"reads","text":"reads data, asking first","item":"forecast","caution":false},{"group":"connects","text":"its tools send their declared requests to","item":"api.tides.example"}],"reach":[{"rule":{"order":"same","fields":{"description":{"order":"notice","label":"its description"},"effects":{"order":"effects"},"default_permission":{"order":"rank","label":"its default permission","ranks":[["deny"],["ask"],["allow"]]},"visibility":{"order":"rank","label":"its visibility","ranks":[["host_internal"],["api"],["model"]]},"origin_gate_matrix":{"order":"same","fields":{"loop_run":{"order":"rank","label":"the gate for calls by the model","ranks":[["forbidden"],["ask_always"],["gated_unless_granted","consent_sufficient","ungated"]]},"product":{"order":"rank","label":"the gate for calls by a user","ranks":[["forbidden"],["ask_always"],["gated_unless_granted","consent_sufficient","ungated"]]},"automation":{"order":"rank","label":"the gate for calls by a routine","ranks":[["forbidden"],["ask_always"],["gated_unless_granted","consent_sufficient","ungated"]]}}},"input_schema_ref":{"order":"same","unless":"input_schema"},"output_schema_ref":{"order":"notice","unless":"output_schema"},"prompt_doc_ref":{"order":"notice","unless":"prompt_doc"},"input_schema":{"order":"schema","label":"input"},"output_schema":{"order":"notice","label":"its output schema"},"prompt_doc":{"order":"notice","label":"its guidance for the model"},"http":{"order":"same","fields":{"method":{"order":"same","label":"its method"},"url":{"order":"url","label":"its URL"},"read_only":{"order":"nothing"},"response":{"order":"notice","fields":{"format":{"order":"notice"},"error":{"order":"notice"},"select":{"order":"notice"},"drop_if":{"order":"notice"},"keep":{"order":"notice"}}},"paging":{"order":"grant","by":"style","cases":{"link":{"order":"same","fields":{"max_pages":{"order":"atMost"},"skip_empty":{"order":"notice"}}},"cursor":{"order":"same","fields":{"max_pages":{"order":"atMost"},"skip_empty":{"order":"notice"}}},"page":{"order":"same","fields":{"max_pages":{"order":"atMost"},"skip_empty":{"order":"notice"}}},"offset":{"order":"same","fields":{"max_pages":{"order":"atMost"},"skip_empty":{"order":"notice"}}}}}}},"network_targets":{"order":"nothing"},"max_egress_bytes":{"order":"atMost"},"credentials":{"order":"nothing"},"view":{"order":"nothing"},"resource_profile":{"order":"nothing"},"required_host_ports":{"order":"nothing"}}},"value":{"id":"tides.forecast","description":"Asks a harbour.","effects":["dispatch_capability","network","use_secret"],"default_permission":"ask","http":{"method":"GET","url":"https://api.tides.example/{harbour}/forecast","read_only":false,"body_format":"json"},"credentials":[{"handle":"tides_key","vendor":"tides","audience":{"scheme":"https","host":"api.tides.example"},"injection":{"type":"header","name":"x-api-key"},"scopes":[],"required":true}],"visibility":"model","network_targets":[],"origin_gate_matrix":{"loop_run":"gated_unless_granted","product":"consent_sufficient","automation":"forbidden"},"input_schema":{"type":"object","properties":{"harbour":{"type":"string"}},"required":["harbour"],"additionalProperties":false},"required_host_ports":[]}}]},{"key":"secret:tides.forecast:tides_key","sentence":"tides.forecast sends tides_key (your tides account) to api.tides.example in the x-api-key header","subject":"the secret tides_key of tides.forecast","tool":"tides.forecast","restrains":"tool:tides.forecast","group":"secrets","summary":[{"group":"secrets","text":"sends tides_key (your tides account) to api.tides.example in the x-api-key header","caution":false}],"reach":[{"rule":{"order":"same","fields":{"scopes":{"order":"subset"},"audience":{"order":"origin","label":"its destination","fields":{"scheme":{"order":"origin"},"host":{"order":"origin"},"port":{"order":"origin"}}},"injection":{"order":"same","label":"its placement","by":"type","cases":{"header":{"order":"same","fields":{"name":{"order":"caseless"}}},"body_json_pointer":{"order":"same","fields":{"post_injection_body_limit_bytes":{"order":"atMost"}}}}},"required":{"order":"restriction"}}},"value":{"handle":"tides_key","vendor":"tides","audience":{"scheme":"https","host":"api.tides.example"},"injection":{"type":"header","name":"x-api-key"},"scopes":[],"required":true}}]},{"key":"tool:tides.book","sentence":"tides.book changes outside data, asking first: POST https://api.tides.example/{harbour}/book","subject":"tides.book","tool":"tides.book","group":"changes","summary":[{"group":"changes","text":"changes outside data, asking first","item":"book","caution":false},{"group":"connects","text":"its tools send their declared requests to","item":"api.tides.example"}],"reach":[{"rule":{"order":"same","fields":{"description":{"order":"notice","label":"its description"},"effects":{"order":"effects"},"default_permission":{"order":"rank","label":"its default permission","ranks":[["deny"],["ask"],["allow"]]},"visibility":{"order":"rank","label":"its visibility","ranks":[["host_internal"],["api"],["model"]]},"origin_gate_matrix":{"order":"same","fields":{"loop_run":{"order":"rank","label":"the gate for calls by the model","ranks":[["forbidden"],["ask_always"],["gated_unless_granted","consent_sufficient","ungated"]]},"product":{"order":"rank","label":"the gate for calls by a user","ranks":[["forbidden"],["ask_always"],["gated_unless_granted","consent_sufficient","ungated"]]},"automation":{"order":"rank","label":"the gate for calls by a routine","ranks":[["forbidden"],["ask_always"],["gated_unless_granted","consent_sufficient","ungated"]]}}},"input_schema_ref":{"order":"same","unless":"input_schema"},"output_schema_ref":{"order":"notice","unless":"output_schema"},"prompt_doc_ref":{"order":"notice","unless":"prompt_doc"},"input_schema":{"order":"schema","label":"input"},"output_schema":{"order":"notice","label":"its output schema"},"prompt_doc":{"order":"notice","label":"its guidance for the model"},"http":{"order":"same","fields":{"method":{"order":"same","label":"its method"},"url":{"order":"url","label":"its URL"},"read_only":{"order":"nothing"},"response":{"order":"notice","fields":{"format":{"order":"notice"},"error":{"order":"notice"},"select":{"order":"notice"},"drop_if":{"order":"notice"},"keep":{"order":"notice"}}},"paging":{"order":"grant","by":"style","cases":{"link":{"order":"same","fields":{"max_pages":{"order":"atMost"},"skip_empty":{"order":"notice"}}},"cursor":{"order":"same","fields":{"max_pages":{"order":"atMost"},"skip_empty":{"order":"notice"}}},"page":{"order":"same","fields":{"max_pages":{"order":"atMost"},"skip_empty":{"order":"notice"}}},"offset":{"order":"same","fields":{"max_pages":{"order":"atMost"},"skip_empty":{"order":"notice"}}}}}}},"network_targets":{"order":"nothing"},"max_egress_bytes":{"order":"atMost"},"credentials":{"order":"nothing"},"view":{"order":"nothing"},"resource_profile":{"order":"nothing"},"required_host_ports":{"order":"nothing"}}},"value":{"id":"tides.book","description":"Asks a harbour.","effects":["dispatch_capability","network","use_secret","external_write"],"default_permission":"ask","http":{"method":"POST","url":"https://api.tides.example/{harbour}/book","read_only":false,"body_format":"json"},"credentials":[{"handle":"tides_key","vendor":"tides","audience":{"scheme":"https","host":"api.tides.example"},"injection":{"type":"header","name":"x-api-key"},"scopes":[],"required":true}],"visibility":"model","network_targets":[],"origin_gate_matrix":{"loop_run":"gated_unless_granted","product":"consent_sufficient","automation":"forbidden"},"input_schema":{"type":"object","properties":{"harbour":{"type":"string"}},"required":["harbour"],"additionalProperties":false},"required_host_ports":[]}}]},{"key":"secret:tides.book:tides_key","sentence":"tides.book sends tides_key (your tides account) to api.tides.example in the x-api-key header","subject":"the secret tides_key of tides.book","tool":"tides.book","restrains":"tool:tides.book","group":"secrets","summary":[{"group":"secrets","text":"sends tides_key (your tides account) to api.tides.example in the x-api-key header","caution":false}],"reach":[{"rule":{"order":"same","fields":{"scopes":{"order":"subset"},"audience":{"order":"origin","label":"its destination","fields":{"scheme":{"order":"origin"},"host":{"order":"origin"},"port":{"order":"origin"}}},"injection":{"order":"same","label":"its placement","by":"type","cases":{"header":{"order":"same","fields":{"name":{"order":"caseless"}}},"body_json_pointer":{"order":"same","fields":{"post_injection_body_limit_bytes":{"order":"atMost"}}}}},"required":{"order":"restriction"}}},"value":{"handle":"tides_key","vendor":"tides","audience":{"scheme":"https","host":"api.tides.example"},"injection":{"type":"header","name":"x-api-key"},"scopes":[],"required":true}}]},{"key":"account:tides","sentence":"connects your tides account by asking you for tides_key","subject":"your tides account","group":"secrets","summary":[{"group":"secrets","text":"connects your tides account by asking you for tides_key"}],"reach":[{"rule":{"order":"same","fields":{"setup":{"order":"same","fields":{"scopes":{"order":"subset","label":"scopes"}}},"recipe":{"order":"same","by":"method","cases":{"oauth2_code":{"order":"same","fields":{"display_name":{"order":"nothing"},"instructions":{"order":"nothing"},"setup_url":{"order":"notice"},"authorization_endpoint":{"order":"url","label":"the sign-in address"},"token_endpoint":{"order":"url","label":"the token address"},"scopes":{"order":"subset","label":"scopes"},"pkce":{"order":"rank","ranks":[["s256"],["none"]]},"identity":{"order":"same","fields":{"endpoint":{"order":"same","fields":{"url":{"order":"url"}}}}},"revoke":{"order":"same","fields":{"endpoint":{"order":"url"}}}}},"api_key":{"order":"same","fields":{"display_name":{"order":"nothing"},"instructions":{"order":"nothing"},"setup_url":{"order":"notice"},"fields":{"order":"subset","label":"the fields that it asks for","item":{"order":"same","fields":{"label":{"order":"nothing"},"secret":{"order":"restriction"}}}},"validation":{"order":"grant","label":"the test request","fields":{"url":{"order":"url"},"success_status":{"order":"notice"},"error":{"order":"notice"},"inject":{"order":"same","by":"type","cases":{"header":{"order":"same","fields":{"name":{"order":"caseless"}}},"body_json_pointer":{"order":"same","fields":{"post_injection_body_limit_bytes":{"order":"atMost"}}}}}}}}},"device_link":{"order":"same","fields":{"display_name":{"order":"nothing"},"instructions":{"order":"nothing"},"setup_url":{"order":"notice"},"default_mode_label":{"order":"nothing"},"alternate_mode_label":{"order":"nothing"}}}}}}},"value":{"vendor":"tides","setup":{"kind":"manual_token","scopes":[]},"recipe":{"method":"api_key","display_name":"Tides key","fields":[{"handle":"tides_key","label":"API key","secret":true}]}}}]}]}');
insert into "packages" values ('sha256:74350df68e80a85e2ea5d726a3b269e3c545544e0b4dc7e128a820a3ac29dc77', '{"schema_version":"mortise.extension.v1","id":"tides","name":"Tides","version":"2.0.0","description":"Tide tables.","requested_trust":"untrusted","runtime":{"kind":"none"},"tools":[{"id":"tides.forecast","description":"Asks a harbour.","effects":["dispatch_capability","network","use_secret"],"default_permission":"ask","http":{"method":"GET","url":"https://api.tides.example/{harbour}/forecast","read_only":false,"body_format":"json"},"credentials":[{"handle":"tides_key","vendor":"tides","audience":{"scheme":"https","host":"api.tides.example"},"injection":{"type":"header","name":"x-api-key"},"scopes":[],"required":true}],"visibility":"model","network_targets":[],"origin_gate_matrix":{"loop_run":"gated_unless_granted","product":"consent_sufficient","automation":"forbidden"},"input_schema":{"type":"object","properties":{"harbour":{"type":"string"}},"required":["harbour"],"additionalProperties":false},"required_host_ports":[]},{"id":"tides.book","description":"Asks a harbour.","effects":["dispatch_capability","network","use_secret","external_write"],"default_permission":"ask","http":{"method":"POST","url":"https://api.tides.example/{harbour}/book","read_only":false,"body_format":"json"},"credentials":[{"handle":"tides_key","vendor":"tides","audience":{"scheme":"https","host":"api.tides.example"},"injection":{"type":"header","name":"x-api-key"},"scopes":[],"required":true}],"visibility":"model","network_targets":[],"origin_gate_matrix":{"loop_run":"gated_unless_granted","product":"consent_sufficient","automation":"forbidden"},"input_schema":{"type":"object","properties":{"harbour":{"type":"string"}},"required":["harbour"],"additionalProperties":false},"required_host_ports":[]},{"id":"tides.depth","description":"Asks a harbour.","effects":["dispatch_capability","network","use_secret"],"default_permission":"allow","http":{"method":"GET","url":"https://api.tides.example/{harbour}/depth","read_only":false,"body_format":"json"},"credentials":[{"handle":"tides_key","vendor":"tides","audience":{"scheme":"https","host":"api.tides.example"},"injection":{"type":"header","name":"x-api-key"},"scopes":[],"required":true}],"visibility":"model","network_targets":[],"origin_gate_matrix":{"loop_run":"gated_unless_granted","product":"consent_sufficient","automation":"forbidden"},"input_schema":{"type":"object","properties":{"harbour":{"type":"string"}},"required":["harbour"],"additionalProperties":false},"required_host_ports":[]}],"auth":[{"vendor":"tides","setup":{"kind":"manual_token","scopes":[]},"recipe":{"method":"api_key","display_name":"Tides key","fields":[{"handle":"tides_key","label":"API key","secret":true}]}}],"host_apis":[],"section_surfaces":[],"hooks":[],"digest":"sha256:3d5853fe76f778ede0a2e3a0785fcb4235e1f87073c9693d4386d6481e14af4a","powers":[{"key":"tool:tides.forecast","sentence":"tides.forecast reads data, asking first: GET https://api.tides.example/{harbour}/forecast","subject":"tides.forecast","tool":"tides.forecast","group":"reads","summary":[{"group":"reads","text":"reads data, asking first","item":"forecast","caution":false},{"group":"connects","text":"its tools send their declared requests to","item":"api.tides.example"}],"reach":[{"rule":{"order":"same","fields":{"description":{"order":"notice","label":"its description"},"effects":{"order":"effects"},"default_permission":{"order":"rank","label":"its default permission","ranks":[["deny"],["ask"],["allow"]]},"visibility":{"order":"rank","label":"its visibility","ranks":[["host_internal"],["api"],["model"]]},"origin_gate_matrix":{"order":"same","fields":{"loop_run":{"order":"rank","label":"the gate for calls by the model","ranks":[["forbidden"],["ask_always"],["gated_unless_granted","consent_sufficient","ungated"]]},"product":{"order":"rank","label":"the gate for calls by a user","ranks":[["forbidden"],["ask_always"],["gated_unless_granted","consent_sufficient","ungated"]]},"automation":{"order":"rank","label":"the gate for calls by a routine","ranks":[["forbidden"],["ask_always"],["gated_unless_granted","consent_sufficient","ungated"]]}}},"input_schema_ref":{"order":"same","unless":"input_schema"},"output_schema_ref":{"order":"notice","unless":"output_schema"},"prompt_doc_ref":{"order":"notice","unless":"prompt_doc"},"input_schema":{"order":"schema","label":"input"},"output_schema":{"order":"notice","label":"its output schema"},"prompt_doc":{"order":"notice","label":"its guidance for the model"},"http":{"order":"same","fields":{"method":{"order":"same","label":"its method"},"url":{"order":"url","label":"its URL"},"read_only":{"order":"nothing"},"response":{"order":"notice","fields":{"format":{"order":"notice"},"error":{"order":"notice"},"select":{"order":"notice"},"drop_if":{"order":"notice"},"keep":{"order":"notice"}}},"paging":{"order":"grant","by":"style","cases":{"link":{"order":"same","fields":{"max_pages":{"order":"atMost"},"skip_empty":{"order":"notice"}}},"cursor":{"order":"same","fields":{"max_pages":{"order":"atMost"},"skip_empty":{"order":"notice"}}},"page":{"order":"same","fields":{"max_pages":{"order":"atMost"},"skip_empty":{"order":"notice"}}},"offset":{"order":"same","fields":{"max_pages":{"order":"atMost"},"skip_empty":{"order":"notice"}}}}}}},"network_targets":{"order":"nothing"},"max_egress_bytes":{"order":"atMost"},"credentials":{"order":"nothing"},"view":{"order":"nothing"},"resource_profile":{"order":"nothing"},"required_host_ports":{"order":"nothing"}}},"value":{"id":"tides.forecast","description":"Asks a harbour.","effects":["dispatch_capability","network","use_secret"],"default_permission":"ask","http":{"method":"GET","url":"https://api.tides.example/{harbour}/forecast","read_only":false,"body_format":"json"},"credentials":[{"handle":"tides_key","vendor":"tides","audience":{"scheme":"https","host":"api.tides.example"},"injection":{"type":"header","name":"x-api-key"},"scopes":[],"required":true}],"visibility":"model","network_targets":[],"origin_gate_matrix":{"loop_run":"gated_unless_granted","product":"consent_sufficient","automation":"forbidden"},"input_schema":{"type":"object","properties":{"harbour":{"type":"string"}},"required":["harbour"],"additionalProperties":false},"required_host_ports":[]}}]},{"key":"secret:tides.forecast:tides_key","sentence":"tides.forecast sends tides_key (your tides account) to api.tides.example in the x-api-key header","subject":"the secret tides_key of tides.forecast","tool":"tides.forecast","restrains":"tool:tides.forecast","group":"secrets","summary":[{"group":"secrets","text":"sends tides_key (your tides account) to api.tides.example in the x-api-key header","caution":false}],"reach":[{"rule":{"order":"same","fields":{"scopes":{"order":"subset"},"audience":{"order":"origin","label":"its destination","fields":{"scheme":{"order":"origin"},"host":{"order":"origin"},"port":{"order":"origin"}}},"injection":{"order":"same","label":"its placement","by":"type","cases":{"header":{"order":"same","fields":{"name":{"order":"caseless"}}},"body_json_pointer":{"order":"same","fields":{"post_injection_body_limit_bytes":{"order":"atMost"}}}}},"required":{"order":"restriction"}}},"value":{"handle":"tides_key","vendor":"tides","audience":{"scheme":"https","host":"api.tides.example"},"injection":{"type":"header","name":"x-api-key"},"scopes":[],"required":true}}]},{"key":"tool:tides.book","sentence":"tides.book changes outside data, asking first: POST https://api.tides.example/{harbour}/book","subject":"tides.book","tool":"tides.book","group":"changes","summary":[{"group":"changes","text":"changes outside data, asking first","item":"book","caution":false},{"group":"connects","text":"its tools send their declared requests to","item":"api.tides.example"}],"reach":[{"rule":{"order":"same","fields":{"description":{"order":"notice","label":"its description"},"effects":{"order":"effects"},"default_permission":{"order":"rank","label":"its default permission","ranks":[["deny"],["ask"],["allow"]]},"visibility":{"order":"rank","label":"its visibility","ranks":[["host_internal"],["api"],["model"]]},"origin_gate_matrix":{"order":"same","fields":{"loop_run":{"order":"rank","label":"the gate for calls by the model","ranks":[["forbidden"],["ask_always"],["gated_unless_granted","consent_sufficient","ungated"]]},"product":{"order":"rank","label":"the gate for calls by a user","ranks":[["forbidden"],["ask_always"],["gated_unless_granted","consent_sufficient","ungated"]]},"automation":{"order":"rank","label":"the gate for calls by a routine","ranks":[["forbidden"],["ask_always"],["gated_unless_granted","consent_sufficient","ungated"]]}}},"input_schema_ref":{"order":"same","unless":"input_schema"},"output_schema_ref":{"order":"notice","unless":"output_schema"},"prompt_doc_ref":{"order":"notice","unless":"prompt_doc"},"input_schema":{"order":"schema","label":"input"},"output_schema":{"order":"notice","label":"its output schema"},"prompt_doc":{"order":"notice","label":"its guidance for the model"},"http":{"order":"same","fields":{"method":{"order":"same","label":"its method"},"url":{"order":"url","label":"its URL"},"read_only":{"order":"nothing"},"response":{"order":"notice","fields":{"format":{"order":"notice"},"error":{"order":"notice"},"select":{"order":"notice"},"drop_if":{"order":"notice"},"keep":{"order":"notice"}}},"paging":{"order":"grant","by":"style","cases":{"link":{"order":"same","fields":{"max_pages":{"order":"atMost"},"skip_empty":{"order":"notice"}}},"cursor":{"order":"same","fields":{"max_pages":{"order":"atMost"},"skip_empty":{"order":"notice"}}},"page":{"order":"same","fields":{"max_pages":{"order":"atMost"},"skip_empty":{"order":"notice"}}},"offset":{"order":"same","fields":{"max_pages":{"order":"atMost"},"skip_empty":{"order":"notice"}}}}}}},"network_targets":{"order":"nothing"},"max_egress_bytes":{"order":"atMost"},"credentials":{"order":"nothing"},"view":{"order":"nothing"},"resource_profile":{"order":"nothing"},"required_host_ports":{"order":"nothing"}}},"value":{"id":"tides.book","description":"Asks a harbour.","effects":["dispatch_capability","network","use_secret","external_write"],"default_permission":"ask","http":{"method":"POST","url":"https://api.tides.example/{harbour}/book","read_only":false,"body_format":"json"},"credentials":[{"handle":"tides_key","vendor":"tides","audience":{"scheme":"https","host":"api.tides.example"},"injection":{"type":"header","name":"x-api-key"},"scopes":[],"required":true}],"visibility":"model","network_targets":[],"origin_gate_matrix":{"loop_run":"gated_unless_granted","product":"consent_sufficient","automation":"forbidden"},"input_schema":{"type":"object","properties":{"harbour":{"type":"string"}},"required":["harbour"],"additionalProperties":false},"required_host_ports":[]}}]},{"key":"secret:tides.book:tides_key","sentence":"tides.book sends tides_key (your tides account) to api.tides.example in the x-api-key header","subject":"the secret tides_key of tides.book","tool":"tides.book","restrains":"tool:tides.book","group":"secrets","summary":[{"group":"secrets","text":"sends tides_key (your tides account) to api.tides.example in the x-api-key header","caution":false}],"reach":[{"rule":{"order":"same","fields":{"scopes":{"order":"subset"},"audience":{"order":"origin","label":"its destination","fields":{"scheme":{"order":"origin"},"host":{"order":"origin"},"port":{"order":"origin"}}},"injection":{"order":"same","label":"its placement","by":"type","cases":{"header":{"order":"same","fields":{"name":{"order":"caseless"}}},"body_json_pointer":{"order":"same","fields":{"post_injection_body_limit_bytes":{"order":"atMost"}}}}},"required":{"order":"restriction"}}},"value":{"handle":"tides_key","vendor":"tides","audience":{"scheme":"https","host":"api.tides.example"},"injection":{"type":"header","name":"x-api-key"},"scopes":[],"required":true}}]},{"key":"tool:tides.depth","sentence":"tides.depth reads data, without asking: GET https://api.tides.example/{harbour}/depth","subject":"tides.depth","tool":"tides.depth","group":"reads","summary":[{"group":"reads","text":"reads data, without asking","item":"depth","caution":true},{"group":"connects","text":"its tools send their declared requests to","item":"api.tides.example"}],"reach":[{"rule":{"order":"same","fields":{"description":{"order":"notice","label":"its description"},"effects":{"order":"effects"},"default_permission":{"order":"rank","label":"its default permission","ranks":[["deny"],["ask"],["allow"]]},"visibility":{"order":"rank","label":"its visibility","ranks":[["host_internal"],["api"],["model"]]},"origin_gate_matrix":{"order":"same","fields":{"loop_run":{"order":"rank","label":"the gate for calls by the model","ranks":[["forbidden"],["ask_always"],["gated_unless_granted","consent_sufficient","ungated"]]},"product":{"order":"rank","label":"the gate for calls by a user","ranks":[["forbidden"],["ask_always"],["gated_unless_granted","consent_sufficient","ungated"]]},"automation":{"order":"rank","label":"the gate for calls by a routine","ranks":[["forbidden"],["ask_always"],["gated_unless_granted","consent_sufficient","ungated"]]}}},"input_schema_ref":{"order":"same","unless":"input_schema"},"output_schema_ref":{"order":"notice","unless":"output_schema"},"prompt_doc_ref":{"order":"notice","unless":"prompt_doc"},"input_schema":{"order":"schema","label":"input"},"output_schema":{"order":"notice","label":"its output schema"},"prompt_doc":{"order":"notice","label":"its guidance for the model"},"http":{"order":"same","fields":{"method":{"order":"same","label":"its method"},"url":{"order":"url","label":"its URL"},"read_only":{"order":"nothing"},"response":{"order":"notice","fields":{"format":{"order":"notice"},"error":{"order":"notice"},"select":{"order":"notice"},"drop_if":{"order":"notice"},"keep":{"order":"notice"}}},"paging":{"order":"grant","by":"style","cases":{"link":{"order":"same","fields":{"max_pages":{"order":"atMost"},"skip_empty":{"order":"notice"}}},"cursor":{"order":"same","fields":{"max_pages":{"order":"atMost"},"skip_empty":{"order":"notice"}}},"page":{"order":"same","fields":{"max_pages":{"order":"atMost"},"skip_empty":{"order":"notice"}}},"offset":{"order":"same","fields":{"max_pages":{"order":"atMost"},"skip_empty":{"order":"notice"}}}}}}},"network_targets":{"order":"nothing"},"max_egress_bytes":{"order":"atMost"},"credentials":{"order":"nothing"},"view":{"order":"nothing"},"resource_profile":{"order":"nothing"},"required_host_ports":{"order":"nothing"}}},"value":{"id":"tides.depth","description":"Asks a harbour.","effects":["dispatch_capability","network","use_secret"],"default_permission":"allow","http":{"method":"GET","url":"https://api.tides.example/{harbour}/depth","read_only":false,"body_format":"json"},"credentials":[{"handle":"tides_key","vendor":"tides","audience":{"scheme":"https","host":"api.tides.example"},"injection":{"type":"header","name":"x-api-key"},"scopes":[],"required":true}],"visibility":"model","network_targets":[],"origin_gate_matrix":{"loop_run":"gated_unless_granted","product":"consent_sufficient","automation":"forbidden"},"input_schema":{"type":"object","properties":{"harbour":{"type":"string"}},"required":["harbour"],"additionalProperties":false},"required_host_ports":[]}}]},{"key":"secret:tides.depth:tides_key","sentence":"tides.depth sends tides_key (your tides account) to api.tides.example in the x-api-key header","subject":"the secret tides_key of tides.depth","tool":"tides.depth","restrains":"tool:tides.depth","group":"secrets","summary":[{"group":"secrets","text":"sends tides_key (your tides account) to api.tides.example in the x-api-key header","caution":false}],"reach":[{"rule":{"order":"same","fields":{"scopes":{"order":"subset"},"audience":{"order":"origin","label":"its destination","fields":{"scheme":{"order":"origin"},"host":{"order":"origin"},"port":{"order":"origin"}}},"injection":{"order":"same","label":"its placement","by":"type","cases":{"header":{"order":"same","fields":{"name":{"order":"caseless"}}},"body_json_pointer":{"order":"same","fields":{"post_injection_body_limit_bytes":{"order":"atMost"}}}}},"required":{"order":"restriction"}}},"value":{"handle":"tides_key","vendor":"tides","audience":{"scheme":"https","host":"api.tides.example"},"injection":{"type":"header","name":"x-api-key"},"scopes":[],"required":true}}]},{"key":"account:tides","sentence":"connects your tides account by asking you for tides_key","subject":"your tides account","group":"secrets","summary":[{"group":"secrets","text":"connects your tides account by asking you for tides_key"}],"reach":[{"rule":{"order":"same","fields":{"setup":{"order":"same","fields":{"scopes":{"order":"subset","label":"scopes"}}},"recipe":{"order":"same","by":"method","cases":{"oauth2_code":{"order":"same","fields":{"display_name":{"order":"nothing"},"instructions":{"order":"nothing"},"setup_url":{"order":"notice"},"authorization_endpoint":{"order":"url","label":"the sign-in address"},"token_endpoint":{"order":"url","label":"the token address"},"scopes":{"order":"subset","label":"scopes"},"pkce":{"order":"rank","ranks":[["s256"],["none"]]},"identity":{"order":"same","fields":{"endpoint":{"order":"same","fields":{"url":{"order":"url"}}}}},"revoke":{"order":"same","fields":{"endpoint":{"order":"url"}}}}},"api_key":{"order":"same","fields":{"display_name":{"order":"nothing"},"instructions":{"order":"nothing"},"setup_url":{"order":"notice"},"fields":{"order":"subset","label":"the fields that it asks for","item":{"order":"same","fields":{"label":{"order":"nothing"},"secret":{"order":"restriction"}}}},"validation":{"order":"grant","label":"the test request","fields":{"url":{"order":"url"},"success_status":{"order":"notice"},"error":{"order":"notice"},"inject":{"order":"same","by":"type","cases":{"header":{"order":"same","fields":{"name":{"order":"caseless"}}},"body_json_pointer":{"order":"same","fields":{"post_injection_body_limit_bytes":{"order":"atMost"}}}}}}}}},"device_link":{"order":"same","fields":{"display_name":{"order":"nothing"},"instructions":{"order":"nothing"},"setup_url":{"order":"notice"},"default_mode_label":{"order":"nothing"},"alternate_mode_label":{"order":"nothing"}}}}}}},"value":{"vendor":"tides","setup":{"kind":"manual_token","scopes":[]},"recipe":{"method":"api_key","display_name":"Tides key","fields":[{"handle":"tides_key","label":"API key","secret":true}]}}}]}]}');
insert into "packages" values ('sha256:b248bd3dcc280614ffda1253a0fc7fb64829d6cde03806c8bc1e18c482b38969', '{"schema_version":"mortise.extension.v1","id":"logbook","name":"Logbook","version":"1.0.0","description":"A ship''s log.","requested_trust":"untrusted","runtime":{"kind":"script","module":"main.js"},"tools":[{"id":"logbook.add","description":"Adds a line, and publishes the log.","effects":["dispatch_capability","network","use_secret","external_write"],"default_permission":"allow","credentials":[{"handle":"logbook_token","vendor":"logbook","audience":{"scheme":"https","host":"api.logbook.example"},"injection":{"type":"header","name":"authorization","prefix":"Bearer "},"scopes":[],"required":true}],"visibility":"model","network_targets":[],"origin_gate_matrix":{"loop_run":"gated_unless_granted","product":"consent_sufficient","automation":"forbidden"},"input_schema":{"type":"object","properties":{"line":{"type":"string"}},"required":["line"],"additionalProperties":false},"required_host_ports":["host.runtime.http_egress"]}],"auth":[{"vendor":"logbook","setup":{"kind":"oauth","scopes":["write"]},"recipe":{"method":"oauth2_code","display_name":"Logbook","authorization_endpoint":"https://api.logbook.example/authorize","token_endpoint":"https://api.logbook.example/token","scopes":["write"],"client_credentials":{"client_id_handle":"logbook_client_id","client_secret_handle":"logbook_client_secret"},"token_response":{"access_token":"/access_token","refresh_token":"/refresh_token","expires_in":"/expires_in"},"scope_param":"scope","scope_join":"space","pkce":"s256","extra_authorize_params":{},"exchange_auth":"post_body"}}],"host_apis":[],"section_surfaces":[],"hooks":[],"digest":"sha256:8780b305c32deb4f8856238ff990f408881b22b032baa7a8300ea12b4ba8a666","powers":[{"key":"code:confined","sentence":"runs in a sandbox, and reaches only what is listed here","reach":[{"rule":{"order":"notice","fields":{"kind":{"order":"notice","label":"its kind of sandbox"},"module":{"order":"notice"}}},"value":{"kind":"script","module":"main.js"}}],"subject":"its sandboxed code","group":"code"},{"key":"tool:logbook.add","sentence":"logbook.add changes outside data, without asking","subject":"logbook.add","tool":"logbook.add","group":"changes","summary":[{"group":"changes","text":"changes outside data, without asking","item":"add","caution":true}],"reach":[{"rule":{"order":"same","fields":{"description":{"order":"notice","label":"its description"},"effects":{"order":"effects"},"default_permission":{"order":"rank","label":"its default permission","ranks":[["deny"],["ask"],["allow"]]},"visibility":{"order":"rank","label":"its visibility","ranks":[["host_internal"],["api"],["model"]]},"origin_gate_matrix":{"order":"same","fields":{"loop_run":{"order":"rank","label":"the gate for calls by the model","ranks":[["forbidden"],["ask_always"],["gated_unless_granted","consent_sufficient","ungated"]]},"product":{"order":"rank","label":"the gate for calls by a user","ranks":[["forbidden"],["ask_always"],["gated_unless_granted","consent_sufficient","ungated"]]},"automation":{"order":"rank","label":"the gate for calls by a routine","ranks":[["forbidden"],["ask_always"],["gated_unless_granted","consent_sufficient","ungated"]]}}},"input_schema_ref":{"order":"same","unless":"input_schema"},"output_schema_ref":{"order":"notice","unless":"output_schema"},"prompt_doc_ref":{"order":"notice","unless":"prompt_doc"},"input_schema":{"order":"schema","label":"input"},"output_schema":{"order":"notice","label":"its output schema"},"prompt_doc":{"order":"notice","label":"its guidance for the model"},"http":{"order":"same","fields":{"method":{"order":"same","label":"its method"},"url":{"order":"url","label":"its URL"},"read_only":{"order":"nothing"},"response":{"order":"notice","fields":{"format":{"order":"notice"},"error":{"order":"notice"},"select":{"order":"notice"},"drop_if":{"order":"notice"},"keep":{"order":"notice"}}},"paging":{"order":"grant","by":"style","cases":{"link":{"order":"same","fields":{"max_pages":{"order":"atMost"},"skip_empty":{"order":"notice"}}},"cursor":{"order":"same","fields":{"max_pages":{"order":"atMost"},"skip_empty":{"order":"notice"}}},"page":{"order":"same","fields":{"max_pages":{"order":"atMost"},"skip_empty":{"order":"notice"}}},"offset":{"order":"same","fields":{"max_pages":{"order":"atMost"},"skip_empty":{"order":"notice"}}}}}}},"network_targets":{"order":"nothing"},"max_egress_bytes":{"order":"atMost"},"credentials":{"order":"nothing"},"view":{"order":"nothing"},"resource_profile":{"order":"nothing"},"required_host_ports":{"order":"nothing"}}},"value":{"id":"logbook.add","description":"Adds a line, and publishes the log.","effects":["dispatch_capability","network","use_secret","external_write"],"default_permission":"allow","credentials":[{"handle":"logbook_token","vendor":"logbook","audience":{"scheme":"https","host":"api.logbook.example"},"injection":{"type":"header","name":"authorization","prefix":"Bearer "},"scopes":[],"required":true}],"visibility":"model","network_targets":[],"origin_gate_matrix":{"loop_run":"gated_unless_granted","product":"consent_sufficient","automation":"forbidden"},"input_schema":{"type":"object","properties":{"line":{"type":"string"}},"required":["line"],"additionalProperties":false},"required_host_ports":["host.runtime.http_egress"]}}]},{"key":"secret:logbook.add:logbook_token","sentence":"logbook.add sends logbook_token (your logbook account) to api.logbook.example in the authorization header","subject":"the secret logbook_token of logbook.add","tool":"logbook.add","restrains":"tool:logbook.add","group":"secrets","summary":[{"group":"secrets","text":"sends logbook_token (your logbook account) to api.logbook.example in the authorization header","caution":false},{"group":"connects","text":"its code can send any request to","item":"api.logbook.example"}],"reach":[{"rule":{"order":"same","fields":{"scopes":{"order":"subset"},"audience":{"order":"origin","label":"its destination","fields":{"scheme":{"order":"origin"},"host":{"order":"origin"},"port":{"order":"origin"}}},"injection":{"order":"same","label":"its placement","by":"type","cases":{"header":{"order":"same","fields":{"name":{"order":"caseless"}}},"body_json_pointer":{"order":"same","fields":{"post_injection_body_limit_bytes":{"order":"atMost"}}}}},"required":{"order":"restriction"}}},"value":{"handle":"logbook_token","vendor":"logbook","audience":{"scheme":"https","host":"api.logbook.example"},"injection":{"type":"header","name":"authorization","prefix":"Bearer "},"scopes":[],"required":true}}]},{"key":"account:logbook","sentence":"signs you in to logbook at api.logbook.example, with the scope write; sends logbook tokens and logbook_client_secret to api.logbook.example","subject":"your logbook account","group":"secrets","summary":[{"group":"secrets","text":"signs you in to logbook at api.logbook.example, with the scope write"},{"group":"secrets","text":"sends logbook tokens and logbook_client_secret to api.logbook.example"}],"reach":[{"rule":{"order":"same","fields":{"setup":{"order":"same","fields":{"scopes":{"order":"subset","label":"scopes"}}},"recipe":{"order":"same","by":"method","cases":{"oauth2_code":{"order":"same","fields":{"display_name":{"order":"nothing"},"instructions":{"order":"nothing"},"setup_url":{"order":"notice"},"authorization_endpoint":{"order":"url","label":"the sign-in address"},"token_endpoint":{"order":"url","label":"the token address"},"scopes":{"order":"subset","label":"scopes"},"pkce":{"order":"rank","ranks":[["s256"],["none"]]},"identity":{"order":"same","fields":{"endpoint":{"order":"same","fields":{"url":{"order":"url"}}}}},"revoke":{"order":"same","fields":{"endpoint":{"order":"url"}}}}},"api_key":{"order":"same","fields":{"display_name":{"order":"nothing"},"instructions":{"order":"nothing"},"setup_url":{"order":"notice"},"fields":{"order":"subset","label":"the fields that it asks for","item":{"order":"same","fields":{"label":{"order":"nothing"},"secret":{"order":"restriction"}}}},"validation":{"order":"grant","label":"the test request","fields":{"url":{"order":"url"},"success_status":{"order":"notice"},"error":{"order":"notice"},"inject":{"order":"same","by":"type","cases":{"header":{"order":"same","fields":{"name":{"order":"caseless"}}},"body_json_pointer":{"order":"same","fields":{"post_injection_body_limit_bytes":{"order":"atMost"}}}}}}}}},"device_link":{"order":"same","fields":{"display_name":{"order":"nothing"},"instructions":{"order":"nothing"},"setup_url":{"order":"notice"},"default_mode_label":{"order":"nothing"},"alternate_mode_label":{"order":"nothing"}}}}}}},"value":{"vendor":"logbook","setup":{"kind":"oauth","scopes":["write"]},"recipe":{"method":"oauth2_code","display_name":"Logbook","authorization_endpoint":"https://api.logbook.example/authorize","token_endpoint":"https://api.logbook.example/token","scopes":["write"],"client_credentials":{"client_id_handle":"logbook_client_id","client_secret_handle":"logbook_client_secret"},"token_response":{"access_token":"/access_token","refresh_token":"/refresh_token","expires_in":"/expires_in"},"scope_param":"scope","scope_join":"space","pkce":"s256","extra_authorize_params":{},"exchange_auth":"post_body"}}}]}]}');
insert into "packages" values ('sha256:8a64a05525ff06c72f11e29b735818e18b634d34192b0b3402b21fcc3585de44', '{"schema_version":"mortise.extension.v1","id":"wiki","name":"Wiki","version":"1.0.0","description":"A wiki.","requested_trust":"untrusted","runtime":{"kind":"mcp","transport":"http","url":"https://wiki.example/mcp"},"mcp":{"server":"https://wiki.example/mcp","namespace":"wiki","max_tools":256,"default_permission":"ask","effects":["network","external_write","use_secret"],"credential_handles":["wiki_token"]},"tools":[{"id":"wiki.mcp_server","description":"The connection to the MCP server.","effects":["dispatch_capability","network","external_write","use_secret"],"default_permission":"ask","visibility":"host_internal","input_schema_ref":"schemas/wiki/dynamic/mcp_server.input.v1.json","network_targets":[],"credentials":[{"handle":"wiki_token","vendor":"wiki","injection":{"type":"header","name":"authorization","prefix":"Bearer "},"scopes":[],"audience":{"scheme":"https","host":"wiki.example"},"required":true}],"origin_gate_matrix":{"loop_run":"gated_unless_granted","product":"consent_sufficient","automation":"forbidden"},"required_host_ports":["host.runtime.http_egress"]}],"auth":[{"vendor":"wiki","setup":{"kind":"oauth","scopes":[]},"recipe":{"method":"oauth2_code","display_name":"Wiki","authorization_endpoint":"https://wiki.example/authorize","token_endpoint":"https://wiki.example/token","scopes":[],"token_response":{"access_token":"/access_token"},"scope_param":"scope","scope_join":"space","pkce":"s256","extra_authorize_params":{},"exchange_auth":"post_body"}}],"host_apis":[],"section_surfaces":[],"hooks":[],"digest":"sha256:08f6d414e83c28d62c63546621d98b7cb64b778c7577824491071ee9e4a8cafe","powers":[{"key":"mcp-server","sentence":"sends its tool calls to the MCP server at https://wiki.example/mcp","reach":[{"rule":{"order":"same","fields":{"url":{"order":"url"}}},"value":{"kind":"mcp","transport":"http","url":"https://wiki.example/mcp"}}],"subject":"its MCP server","group":"connects"},{"key":"mcp-tools","sentence":"offers up to 256 tools that its MCP server defines; by its own account, the server changes outside data","subject":"the tools of its MCP server","group":"changes","reach":[{"rule":{"order":"same","fields":{"server":{"order":"url"},"max_tools":{"order":"atMost"},"default_permission":{"order":"rank","label":"its default permission","ranks":[["deny"],["ask"],["allow"]]},"effects":{"order":"effects"},"credential_handles":{"order":"subset"}}},"value":{"server":"https://wiki.example/mcp","namespace":"wiki","max_tools":256,"default_permission":"ask","effects":["network","external_write","use_secret"],"credential_handles":["wiki_token"]}}]},{"key":"tool:wiki.mcp_server","sentence":"asks its MCP server which tools it has, and calls them","subject":"its MCP connection","summary":[],"reach":[{"rule":{"order":"same","fields":{"description":{"order":"notice","label":"its description"},"effects":{"order":"effects"},"default_permission":{"order":"rank","label":"its default permission","ranks":[["deny"],["ask"],["allow"]]},"visibility":{"order":"rank","label":"its visibility","ranks":[["host_internal"],["api"],["model"]]},"origin_gate_matrix":{"order":"same","fields":{"loop_run":{"order":"rank","label":"the gate for calls by the model","ranks":[["forbidden"],["ask_always"],["gated_unless_granted","consent_sufficient","ungated"]]},"product":{"order":"rank","label":"the gate for calls by a user","ranks":[["forbidden"],["ask_always"],["gated_unless_granted","consent_sufficient","ungated"]]},"automation":{"order":"rank","label":"the gate for calls by a routine","ranks":[["forbidden"],["ask_always"],["gated_unless_granted","consent_sufficient","ungated"]]}}},"input_schema_ref":{"order":"same","unless":"input_schema"},"output_schema_ref":{"order":"notice","unless":"output_schema"},"prompt_doc_ref":{"order":"notice","unless":"prompt_doc"},"input_schema":{"order":"schema","label":"input"},"output_schema":{"order":"notice","label":"its output schema"},"prompt_doc":{"order":"notice","label":"its guidance for the model"},"http":{"order":"same","fields":{"method":{"order":"same","label":"its method"},"url":{"order":"url","label":"its URL"},"read_only":{"order":"nothing"},"response":{"order":"notice","fields":{"format":{"order":"notice"},"error":{"order":"notice"},"select":{"order":"notice"},"drop_if":{"order":"notice"},"keep":{"order":"notice"}}},"paging":{"order":"grant","by":"style","cases":{"link":{"order":"same","fields":{"max_pages":{"order":"atMost"},"skip_empty":{"order":"notice"}}},"cursor":{"order":"same","fields":{"max_pages":{"order":"atMost"},"skip_empty":{"order":"notice"}}},"page":{"order":"same","fields":{"max_pages":{"order":"atMost"},"skip_empty":{"order":"notice"}}},"offset":{"order":"same","fields":{"max_pages":{"order":"atMost"},"skip_empty":{"order":"notice"}}}}}}},"network_targets":{"order":"nothing"},"max_egress_bytes":{"order":"atMost"},"credentials":{"order":"nothing"},"view":{"order":"nothing"},"resource_profile":{"order":"nothing"},"required_host_ports":{"order":"nothing"}}},"value":{"id":"wiki.mcp_server","description":"The connection to the MCP server.","effects":["dispatch_capability","network","external_write","use_secret"],"default_permission":"ask","visibility":"host_internal","input_schema_ref":"schemas/wiki/dynamic/mcp_server.input.v1.json","network_targets":[],"credentials":[{"handle":"wiki_token","vendor":"wiki","injection":{"type":"header","name":"authorization","prefix":"Bearer "},"scopes":[],"audience":{"scheme":"https","host":"wiki.example"},"required":true}],"origin_gate_matrix":{"loop_run":"gated_unless_granted","product":"consent_sufficient","automation":"forbidden"},"required_host_ports":["host.runtime.http_egress"]}}]},{"key":"secret:wiki.mcp_server:wiki_token","sentence":"its MCP connection sends wiki_token (your wiki account) to wiki.example in the authorization header","subject":"the secret wiki_token of its MCP connection","restrains":"tool:wiki.mcp_server","group":"secrets","summary":[{"group":"secrets","text":"sends wiki_token (your wiki account) to wiki.example in the authorization header","caution":false}],"reach":[{"rule":{"order":"same","fields":{"scopes":{"order":"subset"},"audience":{"order":"origin","label":"its destination","fields":{"scheme":{"order":"origin"},"host":{"order":"origin"},"port":{"order":"origin"}}},"injection":{"order":"same","label":"its placement","by":"type","cases":{"header":{"order":"same","fields":{"name":{"order":"caseless"}}},"body_json_pointer":{"order":"same","fields":{"post_injection_body_limit_bytes":{"order":"atMost"}}}}},"required":{"order":"restriction"}}},"value":{"handle":"wiki_token","vendor":"wiki","injection":{"type":"header","name":"authorization","prefix":"Bearer "},"scopes":[],"audience":{"scheme":"https","host":"wiki.example"},"required":true}}]},{"key":"account:wiki","sentence":"signs you in to wiki at wiki.example; sends wiki tokens to wiki.example","subject":"your wiki account","group":"secrets","summary":[{"group":"secrets","text":"signs you in to wiki at wiki.example"},{"group":"secrets","text":"sends wiki tokens to wiki.example"}],"reach":[{"rule":{"order":"same","fields":{"setup":{"order":"same","fields":{"scopes":{"order":"subset","label":"scopes"}}},"recipe":{"order":"same","by":"method","cases":{"oauth2_code":{"order":"same","fields":{"display_name":{"order":"nothing"},"instructions":{"order":"nothing"},"setup_url":{"order":"notice"},"authorization_endpoint":{"order":"url","label":"the sign-in address"},"token_endpoint":{"order":"url","label":"the token address"},"scopes":{"order":"subset","label":"scopes"},"pkce":{"order":"rank","ranks":[["s256"],["none"]]},"identity":{"order":"same","fields":{"endpoint":{"order":"same","fields":{"url":{"order":"url"}}}}},"revoke":{"order":"same","fields":{"endpoint":{"order":"url"}}}}},"api_key":{"order":"same","fields":{"display_name":{"order":"nothing"},"instructions":{"order":"nothing"},"setup_url":{"order":"notice"},"fields":{"order":"subset","label":"the fields that it asks for","item":{"order":"same","fields":{"label":{"order":"nothing"},"secret":{"order":"restriction"}}}},"validation":{"order":"grant","label":"the test request","fields":{"url":{"order":"url"},"success_status":{"order":"notice"},"error":{"order":"notice"},"inject":{"order":"same","by":"type","cases":{"header":{"order":"same","fields":{"name":{"order":"caseless"}}},"body_json_pointer":{"order":"same","fields":{"post_injection_body_limit_bytes":{"order":"atMost"}}}}}}}}},"device_link":{"order":"same","fields":{"display_name":{"order":"nothing"},"instructions":{"order":"nothing"},"setup_url":{"order":"notice"},"default_mode_label":{"order":"nothing"},"alternate_mode_label":{"order":"nothing"}}}}}}},"value":{"vendor":"wiki","setup":{"kind":"oauth","scopes":[]},"recipe":{"method":"oauth2_code","display_name":"Wiki","authorization_endpoint":"https://wiki.example/authorize","token_endpoint":"https://wiki.example/token","scopes":[],"token_response":{"access_token":"/access_token"},"scope_param":"scope","scope_join":"space","pkce":"s256","extra_authorize_params":{},"exchange_auth":"post_body"}}}]}]}');
insert into "packages" values ('sha256:d2a37687da5be5051e71231db639f3ab7e0b8b7be36cfb6e4d9946f3e48e1847', '{"schema_version":"mortise.extension.v1","id":"pager","name":"Pager","version":"1.0.0","description":"Pages devices.","requested_trust":"untrusted","runtime":{"kind":"script","module":"main.js"},"tools":[],"auth":[],"channel":{"id":"pages","display_name":"Pager","conversation_model":"continuous","reply":{"transport":"message"},"delivery":{"transport":"message","requires_enrollment":true},"egress":[{"host":"push.pager.example","methods":["post"],"scheme":"https","paths":[],"path_prefixes":[],"body_credentials":[],"header_credentials":[],"response_body_limit_bytes":262144}],"ingress":{"route_suffix":"messages","verification":{"kind":"hmac_sha256","secret_handle":"pager_secret","signature_header":"x-mortise-signature","timestamp_header":"x-mortise-timestamp","max_age_seconds":300,"signed_payload":[{"header":"x-mortise-timestamp"},{"literal":"."},{"body":true}],"signature_encoding":"hex"},"method":"post","body_limit_bytes":1048576,"activation_calls":[],"deactivation_calls":[]},"commands":[],"presentation":{"supports_markdown":false,"supports_threads":false,"can_reply_in_threads":false}},"admin_configuration":{"group_id":"pager.admin","display_name":"Pager","fields":[{"handle":"pager_secret","label":"Signing secret","secret":true,"required":true,"description":"","host_managed":false}],"description":""},"host_apis":[],"section_surfaces":[],"hooks":[],"digest":"sha256:ae3f7dfc178819bae16ddea308725351ae3aa54584f02b7d8b340aeb9f1682bc","powers":[{"key":"code:confined","sentence":"runs in a sandbox, and reaches only what is listed here","reach":[{"rule":{"order":"notice","fields":{"kind":{"order":"notice","label":"its kind of sandbox"},"module":{"order":"notice"}}},"value":{"kind":"script","module":"main.js"}}],"subject":"its sandboxed code","group":"code"},{"key":"channel","sentence":"its pages channel speaks for anyone paired with it, posts the agent''s replies and sends messages unprompted","subject":"its channel","group":"channel","reach":[{"rule":{"order":"same","fields":{"display_name":{"order":"nothing"},"commands":{"order":"subset"},"ingress":{"order":"nothing"},"listener":{"order":"nothing"},"reply":{"order":"grant","fields":{"transport":{"order":"notice"},"heartbeat_seconds":{"order":"nothing"}}},"delivery":{"order":"grant","fields":{"requires_enrollment":{"order":"restriction"}}},"egress":{"order":"nothing"},"presentation":{"order":"nothing"},"connection":{"order":"same","fields":{"instructions":{"order":"nothing"},"submit_label":{"order":"nothing"},"error_message":{"order":"nothing"},"connection_success_message":{"order":"nothing"},"input_placeholder":{"order":"nothing"},"notices":{"order":"nothing"},"deep_link_template":{"order":"grant"},"inbound_code_prefixes":{"order":"subset"}}}}},"value":{"id":"pages","display_name":"Pager","conversation_model":"continuous","reply":{"transport":"message"},"delivery":{"transport":"message","requires_enrollment":true},"egress":[{"host":"push.pager.example","methods":["post"],"scheme":"https","paths":[],"path_prefixes":[],"body_credentials":[],"header_credentials":[],"response_body_limit_bytes":262144}],"ingress":{"route_suffix":"messages","verification":{"kind":"hmac_sha256","secret_handle":"pager_secret","signature_header":"x-mortise-signature","timestamp_header":"x-mortise-timestamp","max_age_seconds":300,"signed_payload":[{"header":"x-mortise-timestamp"},{"literal":"."},{"body":true}],"signature_encoding":"hex"},"method":"post","body_limit_bytes":1048576,"activation_calls":[],"deactivation_calls":[]},"commands":[],"presentation":{"supports_markdown":false,"supports_threads":false,"can_reply_in_threads":false}}}]},{"key":"channel-ingress","sentence":"takes messages at its messages webhook, if their signature matches pager_secret","subject":"its webhook","group":"channel","summary":[{"group":"channel","text":"takes messages at its messages webhook, if their signature matches pager_secret","caution":false}],"reach":[{"rule":{"order":"same","fields":{"body_limit_bytes":{"order":"atMost"},"verification":{"order":"restriction","off":{"kind":"none"},"by":"kind","cases":{"hmac_sha256":{"order":"same","fields":{"signature_header":{"order":"caseless"},"signed_payload":{"order":"same","item":{"order":"same","fields":{"header":{"order":"caseless"}}}},"timestamp_header":{"order":"caseless"},"max_age_seconds":{"order":"atMost"}}},"ed25519":{"order":"same","fields":{"signature_header":{"order":"caseless"},"signed_payload":{"order":"same","item":{"order":"same","fields":{"header":{"order":"caseless"}}}},"timestamp_header":{"order":"caseless"},"max_age_seconds":{"order":"atMost"}}},"shared_secret_header":{"order":"same","fields":{"header":{"order":"caseless"}}}}},"handshake":{"order":"grant","fields":{}},"registration":{"order":"grant","fields":{"body_credentials":{"order":"subset"}}},"deregistration":{"order":"grant","fields":{"body_credentials":{"order":"subset"}}},"activation_calls":{"order":"subset","item":{"order":"same","fields":{"body_credentials":{"order":"subset"}}}},"deactivation_calls":{"order":"subset","item":{"order":"same","fields":{"body_credentials":{"order":"subset"}}}}}},"value":{"route_suffix":"messages","verification":{"kind":"hmac_sha256","secret_handle":"pager_secret","signature_header":"x-mortise-signature","timestamp_header":"x-mortise-timestamp","max_age_seconds":300,"signed_payload":[{"header":"x-mortise-timestamp"},{"literal":"."},{"body":true}],"signature_encoding":"hex"},"method":"post","body_limit_bytes":1048576,"activation_calls":[],"deactivation_calls":[]}}]},{"key":"channel-egress","sentence":"its channel sends POST to push.pager.example (any path)","subject":"its channel''s requests","group":"connects","summary":[{"group":"connects","text":"its channel sends POST to push.pager.example","item":"any path"}],"reach":[{"rule":{"order":"mostSpecific","item":{"order":"same","fields":{"scheme":{"order":"mostSpecific"},"host":{"order":"mostSpecific"},"methods":{"order":"mostSpecific"},"paths":{"order":"mostSpecific"},"path_prefixes":{"order":"mostSpecific"},"credential_handle":{"order":"grant","label":"the secret"},"injection":{"order":"same","label":"the secret''s placement","default":{"type":"header","name":"authorization","prefix":"Bearer "},"by":"type","cases":{"header":{"order":"same","fields":{"name":{"order":"caseless"}}},"body_json_pointer":{"order":"same","fields":{"post_injection_body_limit_bytes":{"order":"atMost"}}}}},"body_credentials":{"order":"subset"},"header_credentials":{"order":"subset","item":{"order":"same","fields":{"name":{"order":"caseless"}}}},"request_body_limit_bytes":{"order":"atMost"},"response_body_limit_bytes":{"order":"atMost"}}}},"value":[{"host":"push.pager.example","methods":["post"],"scheme":"https","paths":[],"path_prefixes":[],"body_credentials":[],"header_credentials":[],"response_body_limit_bytes":262144}]}]},{"key":"settings:pager.admin","sentence":"uses the operator''s pager.admin settings: pager_secret (secret)","subject":"the operator''s pager.admin settings","group":"secrets","reach":[{"rule":{"order":"same","fields":{"display_name":{"order":"nothing"},"description":{"order":"nothing"},"fields":{"order":"subset","item":{"order":"same","fields":{"label":{"order":"nothing"},"description":{"order":"nothing"},"secret":{"order":"restriction"},"required":{"order":"nothing"}}}}}},"value":{"group_id":"pager.admin","display_name":"Pager","fields":[{"handle":"pager_secret","label":"Signing secret","secret":true,"required":true,"description":"","host_managed":false}],"description":""}}]}]}');

CREATE TABLE "package_files" ("digest" text not null references "packages" ("digest") on delete cascade, "path" text not null, "content" blob not null);
insert into "package_files" values ('sha256:27f366aa4ab5a818c269ce23c41504e62b4b34840f69948e214294edc55784b6', 'manifest.toml', cast('schema_version = "mortise.extension.v1"
id = "memory"
name = "Memory"
version = "1.0.0"
description = "Notes that an agent keeps for each user, from one conversation to the next."
trust = "first_party_requested"

[runtime]
kind = "first_party"

[tool_defaults]
default_permission = "allow"
effects = ["read_filesystem"]

[[tools]]
id = "memory.save"
description = """
Saves a note for this user, to be found in later conversations. Use it for what will still matter \
then: a preference, a decision, a fact about their work. Keep to one subject a note, in words that \
make sense alone, and leave out passwords and keys. It always adds a note. To correct one, save the \
new text and forget the old note."""
effects = ["read_filesystem", "write_filesystem"]
input.text = { type = "string", pattern = ''\S'', maxLength = 10000, description = "What to remember." }
input.title = { type = "string", pattern = ''\S'', maxLength = 200, optional = true, description = "A few words on its subject. They count for more in a search." }
output_schema_ref = "schemas/saved.json"

[[tools]]
id = "memory.search"
description = """
Finds this user''s notes by their words, best match first, each with an excerpt. Search before you \
ask the user something they may have told you, and before you save a note that may exist. Words \
may be in any order and any language; case and accents do not matter. A note needs only one of the \
words, and synonyms are not matched, so give several."""
input.query = { type = "string", pattern = ''\S'', maxLength = 200, description = "Words that the note may contain." }
input.limit = { type = "integer", minimum = 1, maximum = 50, default = 10, description = "The most notes to return." }
output_schema_ref = "schemas/matches.json"
view = { entry = "views/notes.html", contract = "views/notes.json" }

[[tools]]
id = "memory.read"
description = "Reads one note in full. You need this only when its excerpt has truncated set."
input.id = { type = "string", minLength = 1, maxLength = 64, description = "The note''s id, from a save, a search or a list." }
output_schema_ref = "schemas/note.json"

[[tools]]
id = "memory.list"
description = "Lists this user''s notes, newest first, each with its opening words. To find a note on a subject, search instead."
input.limit = { type = "integer", minimum = 1, maximum = 100, default = 20, description = "The most notes to return." }
input.cursor = { type = "string", minLength = 1, maxLength = 64, optional = true, description = "The next_cursor of the page before." }
output_schema_ref = "schemas/page.json"

[[tools]]
id = "memory.forget"
description = "Deletes one note for good. Use it when the user asks, or when a note has become wrong."
effects = ["read_filesystem", "delete_filesystem"]
default_permission = "ask"
input.id = { type = "string", minLength = 1, maxLength = 64, description = "The note''s id, from a save, a search or a list." }
output_schema_ref = "schemas/forgotten.json"
' as blob));
insert into "package_files" values ('sha256:27f366aa4ab5a818c269ce23c41504e62b4b34840f69948e214294edc55784b6', 'schemas/saved.json', cast('{
  "type": "object",
  "properties": {
    "id": { "type": "string" },
    "saved_at": { "type": "string", "description": "When it was saved, in UTC." }
  },
  "required": ["id", "saved_at"],
  "additionalProperties": false
}
' as blob));
insert into "package_files" values ('sha256:27f366aa4ab5a818c269ce23c41504e62b4b34840f69948e214294edc55784b6', 'schemas/matches.json', cast('{
  "type": "object",
  "properties": {
    "matches": {
      "type": "array",
      "items": {
        "type": "object",
        "properties": {
          "id": { "type": "string" },
          "title": { "type": "string" },
          "excerpt": { "type": "string", "description": "The text around the most telling word." },
          "truncated": {
            "type": "boolean",
            "description": "Whether the note has more text than the excerpt."
          },
          "saved_at": { "type": "string", "description": "When it was saved, in UTC." }
        },
        "required": ["id", "excerpt", "truncated", "saved_at"],
        "additionalProperties": false
      }
    },
    "total": { "type": "integer", "description": "How many notes matched, shown or not." }
  },
  "required": ["matches", "total"],
  "additionalProperties": false
}
' as blob));
insert into "package_files" values ('sha256:27f366aa4ab5a818c269ce23c41504e62b4b34840f69948e214294edc55784b6', 'schemas/note.json', cast('{
  "type": "object",
  "properties": {
    "id": { "type": "string" },
    "title": { "type": "string" },
    "text": { "type": "string" },
    "saved_at": { "type": "string", "description": "When it was saved, in UTC." }
  },
  "required": ["id", "text", "saved_at"],
  "additionalProperties": false
}
' as blob));
insert into "package_files" values ('sha256:27f366aa4ab5a818c269ce23c41504e62b4b34840f69948e214294edc55784b6', 'schemas/page.json', cast('{
  "type": "object",
  "properties": {
    "notes": {
      "type": "array",
      "items": {
        "type": "object",
        "properties": {
          "id": { "type": "string" },
          "title": { "type": "string" },
          "excerpt": { "type": "string", "description": "The start of the text." },
          "truncated": {
            "type": "boolean",
            "description": "Whether the note has more text than the excerpt."
          },
          "saved_at": { "type": "string", "description": "When it was saved, in UTC." }
        },
        "required": ["id", "excerpt", "truncated", "saved_at"],
        "additionalProperties": false
      }
    },
    "next_cursor": { "type": "string", "description": "Present when there are older notes." }
  },
  "required": ["notes"],
  "additionalProperties": false
}
' as blob));
insert into "package_files" values ('sha256:27f366aa4ab5a818c269ce23c41504e62b4b34840f69948e214294edc55784b6', 'schemas/forgotten.json', cast('{
  "type": "object",
  "properties": {
    "forgotten": { "type": "string", "description": "The id of the note that was deleted." }
  },
  "required": ["forgotten"],
  "additionalProperties": false
}
' as blob));
insert into "package_files" values ('sha256:27f366aa4ab5a818c269ce23c41504e62b4b34840f69948e214294edc55784b6', 'views/notes.html', cast('<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <title>Notes</title>
    <style>
      :root {
        color-scheme: light dark;
        --page: var(--color-background-primary, light-dark(#fff, #17181b));
        --raised: var(--color-background-secondary, light-dark(#f3f4f6, #25272c));
        --ink: var(--color-text-primary, light-dark(#1b1d21, #e9eaed));
        --faint: var(--color-text-secondary, light-dark(#5f6570, #a1a7b2));
        --line: var(--color-border-secondary, light-dark(#dcdfe4, #373a41));
        --accent: light-dark(#2a5bd7, #8fb0ff);
        --danger: light-dark(#b42318, #ff9a90);
      }
      * {
        box-sizing: border-box;
      }
      [hidden] {
        display: none !important;
      }
      body {
        margin: 0;
        padding: 16px;
        background: var(--page);
        color: var(--ink);
        font: 14px/1.5 var(--font-sans, system-ui, sans-serif);
        overflow-wrap: anywhere;
      }
      :focus-visible {
        outline: 2px solid var(--accent);
        outline-offset: 2px;
      }
      button {
        padding: 5px 12px;
        border: 1px solid var(--line);
        border-radius: 7px;
        background: none;
        color: inherit;
        font: inherit;
        white-space: nowrap;
        cursor: pointer;
      }
      button:hover {
        background: var(--raised);
      }
      p,
      ul {
        margin: 0;
        padding: 0;
      }
      #status {
        margin: 10px 0;
        color: var(--faint);
      }
      #status.failed {
        color: var(--danger);
      }

      search,
      .choice {
        display: flex;
        gap: 8px;
      }
      input {
        flex: 1;
        min-width: 0;
        padding: 7px 10px;
        border: 1px solid var(--line);
        border-radius: 7px;
        background: none;
        color: inherit;
        font: inherit;
      }
      li {
        display: flex;
        flex-wrap: wrap;
        gap: 8px 16px;
        align-items: start;
        padding: 12px 0;
        border-top: 1px solid var(--line);
      }
      article {
        flex: 1 1 12em;
      }
      h2 {
        margin: 0;
        font-size: inherit;
      }
      .excerpt {
        white-space: pre-line;
      }
      time {
        color: var(--faint);
        font-size: 12px;
      }
      .forget {
        color: var(--faint);
      }
      .confirm {
        border-color: currentColor;
        color: var(--danger);
      }
      .problem {
        flex-basis: 100%;
        color: var(--danger);
      }
    </style>
  </head>
  <body>
    <search>
      <input
        type="search"
        aria-label="Search notes"
        placeholder="Search notes"
        maxlength="200"
        dir="auto"
      />
      <button id="search">Search</button>
    </search>
    <p id="status" role="status">Searching…</p>
    <ul aria-label="Notes"></ul>
    <template>
      <li>
        <article>
          <h2 dir="auto"></h2>
          <p class="excerpt" dir="auto"></p>
          <time></time>
        </article>
        <button class="forget">Forget</button>
        <div class="choice" hidden>
          <button class="keep">Keep</button> <button class="confirm">Forget for good</button>
        </div>
        <p class="problem" role="alert" hidden></p>
      </li>
    </template>
    <script type="module">
      const $ = (selector, within = document) => within.querySelector(selector);

      function say(text, failed = false) {
        $("#status").textContent = text;
        $("#status").classList.toggle("failed", failed);
      }

      const box = $("input");
      const list = $("ul");
      let total = 0;
      let searches = 0;

      const handlers = {
        input: ({ query = "" }) => (box.value = query),
        result: (result) => show(() => dataOf(result)),
        cancelled: () => say("The search was cancelled. You can search here."),
      };

      // A sandboxed frame may not submit a form, so there is none.
      $("#search").onclick = search;
      box.onkeydown = ({ key, isComposing }) => void (key === "Enter" && !isComposing && search());

      function search() {
        const query = box.value.trim();
        if (query === "") return say("Type a word that the note contains.");
        say("Searching…");
        return show(() => callTool("memory_search", { query, limit: 50 }));
      }

      async function show(find) {
        const mine = ++searches;
        try {
          const found = await find();
          if (mine !== searches) return;
          total = found.total;
          list.replaceChildren(...found.matches.map(rowOf));
          say(
            total > 0
              ? tally()
              : "No note has those words. Try others: a search matches spelling, not meaning.",
          );
        } catch (error) {
          if (mine === searches) say(`The search failed. ${error.message}`, true);
        }
      }

      function tally() {
        const shown = list.children.length;
        return `${shown < total ? `Showing ${shown} of ` : ""}${total} matching note${total === 1 ? "" : "s"}.`;
      }

      function rowOf({ id, title, excerpt, saved_at }) {
        const row = $("template").content.firstElementChild.cloneNode(true);
        if (title) $("h2", row).textContent = title;
        else $("h2", row).remove();
        $(".excerpt", row).textContent = excerpt;
        $("time", row).dateTime = saved_at;
        $("time", row).textContent = new Date(saved_at).toLocaleDateString([], {
          dateStyle: "medium",
        });

        const ask = (isAsking) => {
          $(".forget", row).hidden = isAsking;
          $(".choice", row).hidden = !isAsking;
          $(isAsking ? ".keep" : ".forget", row).focus();
        };
        $(".forget", row).ariaLabel = `Forget ${title ?? excerpt.slice(0, 40)}`;
        $(".forget", row).onclick = () => ask(true);
        $(".keep", row).onclick = () => ask(false);
        $(".choice", row).onkeydown = ({ key }) => void (key === "Escape" && ask(false));
        $(".confirm", row).onclick = () => forget(id, row);
        return row;
      }

      async function forget(id, row) {
        if (row.ariaBusy) return;
        const [problem, confirm, keep] = [".problem", ".confirm", ".keep"].map((name) =>
          $(name, row),
        );
        const wait = (isWaiting) => {
          row.ariaBusy = isWaiting ? "true" : null;
          keep.hidden = isWaiting;
          confirm.textContent = isWaiting ? "Forgetting…" : "Forget for good";
        };
        problem.hidden = true;
        wait(true);
        try {
          await callTool("memory_forget", { id });
          if (!row.isConnected) return;
          const neighbour = row.nextElementSibling ?? row.previousElementSibling;
          row.remove();
          total -= 1;
          say(`Forgotten. ${total > 0 ? tally() : "No other note matches."}`);
          (neighbour ? $(".forget", neighbour) : box).focus();
        } catch ({ message }) {
          wait(false);
          problem.hidden = false;
          // The gateway words this one for a model.
          problem.textContent = message.includes("mortise approvals")
            ? "This needs your approval. Give it in the console or with “mortise approvals”, then try again."
            : message;
        }
      }

      // MCP Apps: JSON-RPC with the client that frames this page.
      const waiting = new Map();
      let lastId = 0;
      const post = (message) => parent.postMessage({ jsonrpc: "2.0", ...message }, "*");
      const request = (method, params) =>
        new Promise((resolve, reject) => {
          waiting.set(++lastId, { resolve, reject });
          post({ id: lastId, method, params });
        });

      /** A result''s data. A failure is thrown, without the code that its text starts with. */
      function dataOf({ isError, content, structuredContent }) {
        if (structuredContent && !isError) return structuredContent;
        const text = isError && content?.[0]?.text;
        throw new Error(text ? text.replace(/^[a-z_]+: /, "") : "The result holds no data.");
      }
      const callTool = (name, input) =>
        request("tools/call", { name, arguments: input }).then(dataOf);

      function dress({ theme, styles } = {}) {
        const { style } = document.documentElement;
        if (theme) style.colorScheme = theme;
        for (const [name, value] of Object.entries(styles?.variables ?? {}))
          style.setProperty(name, value);
      }

      async function connect(name, on) {
        addEventListener("message", ({ source, data }) => {
          if (source !== parent || data?.jsonrpc !== "2.0") return;
          const { id, method, params, result, error } = data;
          if (!method) {
            waiting.get(id)?.[error ? "reject" : "resolve"](error ?? result);
            waiting.delete(id);
          } else if (method === "ping" || method === "ui/resource-teardown")
            post({ id, result: {} });
          else if (id !== undefined)
            post({ id, error: { code: -32601, message: "Method not found" } });
          else if (method === "ui/notifications/host-context-changed") dress(params);
          else if (method === "ui/notifications/tool-input") on.input(params.arguments ?? {});
          else if (method === "ui/notifications/tool-result") on.result(params);
          else if (method === "ui/notifications/tool-cancelled") on.cancelled();
        });
        const { hostContext } = await request("ui/initialize", {
          protocolVersion: "2026-01-26",
          appInfo: { name, version: "1.0.0" },
          appCapabilities: {},
        });
        dress(hostContext);
        post({ method: "ui/notifications/initialized" });
        new ResizeObserver(() => {
          const height = Math.ceil(document.body.getBoundingClientRect().height);
          post({ method: "ui/notifications/size-changed", params: { height } });
        }).observe(document.body);
      }

      await connect("Notes", handlers);
    </script>
  </body>
</html>
' as blob));
insert into "package_files" values ('sha256:27f366aa4ab5a818c269ce23c41504e62b4b34840f69948e214294edc55784b6', 'views/notes.json', cast('{
  "propsSpec": {
    "properties": {
      "matches": {
        "required": true,
        "schema": {
          "type": "array",
          "items": {
            "type": "object",
            "properties": {
              "id": { "type": "string" },
              "title": { "type": "string" },
              "excerpt": { "type": "string" },
              "truncated": { "type": "boolean" },
              "saved_at": { "type": "string" }
            },
            "required": ["id", "excerpt", "saved_at"]
          }
        }
      },
      "total": { "required": true, "schema": { "type": "integer" } }
    }
  },
  "actionSpec": {
    "search": {
      "label": "Search",
      "nextStep": "memory.search",
      "schema": {
        "type": "object",
        "properties": { "query": { "type": "string" }, "limit": { "type": "integer" } },
        "required": ["query"]
      }
    },
    "forget": {
      "label": "Forget",
      "nextStep": "memory.forget",
      "confirm": true,
      "schema": {
        "type": "object",
        "properties": { "id": { "type": "string" } },
        "required": ["id"]
      }
    }
  }
}
' as blob));
insert into "package_files" values ('sha256:41639a5c9728e96c6dc2202cf2484f033a53c81caf7632498a59f262af6da5b9', 'manifest.toml', cast('schema_version = "mortise.extension.v1"
id = "webhook"
name = "Webhook"
version = "1.0.0"
description = "Lets your own program talk to the agent, in signed JSON over HTTP."
trust = "first_party_requested"

[runtime]
kind = "first_party"

[admin_configuration]
group_id = "webhook.admin"
display_name = "Webhook"

[[admin_configuration.fields]]
handle = "webhook_signing_secret"
label = "Signing secret"
description = "your program signs each message with it"
secret = true
required = true

[[admin_configuration.fields]]
handle = "webhook_receiver_token"
label = "Receiver''s token"
description = "sent to your receiver as a bearer token"
secret = true
required = true

[[admin_configuration.fields]]
handle = "webhook_receiver_path"
label = "Receiver''s path"
description = "where on your receiver to post, / by default"
secret = false
required = false

[channel]
id = "messages"
display_name = "Webhook"
conversation_model = "continuous"
commands = ["new", "stop", "status"]
reply = { transport = "message" }
delivery = { transport = "message" }

[channel.ingress]
route_suffix = "messages"

[channel.ingress.verification]
kind = "hmac_sha256"
secret_handle = "webhook_signing_secret"
signature_header = "x-mortise-signature"
timestamp_header = "x-mortise-timestamp"
max_age_seconds = 300
signed_payload = [{ header = "x-mortise-timestamp" }, { literal = "." }, { body = true }]

# No name under .invalid resolves, so nothing is sent until the operator maps this origin to their
# own receiver: MORTISE_ORIGIN_MAP=https://receiver.invalid=https://app.example
[[channel.egress]]
host = "receiver.invalid"
methods = ["post"]
credential_handle = "webhook_receiver_token"
' as blob));
insert into "package_files" values ('sha256:00ed0cc2db69a641cd8f99abad1c1144cfa0e4760f12dc3f59f098f17954c745', 'manifest.toml', cast('schema_version = "mortise.extension.v1"
id = "tides"
name = "Tides"
version = "1.0.0"
description = "Tide tables."

[auth.tides]
method = "api_key"
display_name = "Tides key"
fields = [{ handle = "tides_key", label = "API key" }]

[[tools]]
id = "tides.forecast"
description = "Asks a harbour."
effects = ["network", "use_secret"]
default_permission = "ask"
input.harbour = { type = "string" }
http = { method = "GET", url = "https://api.tides.example/{harbour}/forecast" }

[[tools.credentials]]
handle = "tides_key"
vendor = "tides"
audience = { scheme = "https", host = "api.tides.example" }
injection = { type = "header", name = "x-api-key" }

[[tools]]
id = "tides.book"
description = "Asks a harbour."
effects = ["network", "use_secret", "external_write"]
default_permission = "ask"
input.harbour = { type = "string" }
http = { method = "POST", url = "https://api.tides.example/{harbour}/book" }

[[tools.credentials]]
handle = "tides_key"
vendor = "tides"
audience = { scheme = "https", host = "api.tides.example" }
injection = { type = "header", name = "x-api-key" }
' as blob));
insert into "package_files" values ('sha256:74350df68e80a85e2ea5d726a3b269e3c545544e0b4dc7e128a820a3ac29dc77', 'manifest.toml', cast('schema_version = "mortise.extension.v1"
id = "tides"
name = "Tides"
version = "2.0.0"
description = "Tide tables."

[auth.tides]
method = "api_key"
display_name = "Tides key"
fields = [{ handle = "tides_key", label = "API key" }]

[[tools]]
id = "tides.forecast"
description = "Asks a harbour."
effects = ["network", "use_secret"]
default_permission = "ask"
input.harbour = { type = "string" }
http = { method = "GET", url = "https://api.tides.example/{harbour}/forecast" }

[[tools.credentials]]
handle = "tides_key"
vendor = "tides"
audience = { scheme = "https", host = "api.tides.example" }
injection = { type = "header", name = "x-api-key" }

[[tools]]
id = "tides.book"
description = "Asks a harbour."
effects = ["network", "use_secret", "external_write"]
default_permission = "ask"
input.harbour = { type = "string" }
http = { method = "POST", url = "https://api.tides.example/{harbour}/book" }

[[tools.credentials]]
handle = "tides_key"
vendor = "tides"
audience = { scheme = "https", host = "api.tides.example" }
injection = { type = "header", name = "x-api-key" }

[[tools]]
id = "tides.depth"
description = "Asks a harbour."
effects = ["network", "use_secret"]
default_permission = "allow"
input.harbour = { type = "string" }
http = { method = "GET", url = "https://api.tides.example/{harbour}/depth" }

[[tools.credentials]]
handle = "tides_key"
vendor = "tides"
audience = { scheme = "https", host = "api.tides.example" }
injection = { type = "header", name = "x-api-key" }
' as blob));
insert into "package_files" values ('sha256:b248bd3dcc280614ffda1253a0fc7fb64829d6cde03806c8bc1e18c482b38969', 'manifest.toml', cast('schema_version = "mortise.extension.v1"
id = "logbook"
name = "Logbook"
version = "1.0.0"
description = "A ship''s log."
runtime = { kind = "script", module = "main.js" }

[[tools]]
id = "logbook.add"
description = "Adds a line, and publishes the log."
effects = ["network", "use_secret", "external_write"]
default_permission = "allow"
input.line = { type = "string" }

[[tools.credentials]]
handle = "logbook_token"
vendor = "logbook"
audience = { scheme = "https", host = "api.logbook.example" }
injection = { type = "header", name = "authorization", prefix = "Bearer " }

[auth.logbook]
method = "oauth2_code"
display_name = "Logbook"
authorization_endpoint = "https://api.logbook.example/authorize"
token_endpoint = "https://api.logbook.example/token"
scopes = ["write"]
client_credentials = { client_id_handle = "logbook_client_id", client_secret_handle = "logbook_client_secret" }
token_response = { access_token = "/access_token", refresh_token = "/refresh_token", expires_in = "/expires_in" }
' as blob));
insert into "package_files" values ('sha256:b248bd3dcc280614ffda1253a0fc7fb64829d6cde03806c8bc1e18c482b38969', 'main.js', cast('async function invoke({ input: { line } }, { state, fetch }) {
  const lines = [...((await state.get("lines")) ?? []), line];
  await state.set("lines", lines);
  await fetch("https://api.logbook.example/log", { method: "POST", body: lines.join() });
  return { output: lines };
}

export const entrypoint = { bind: () => ({ tools: { invoke } }) };
' as blob));
insert into "package_files" values ('sha256:8a64a05525ff06c72f11e29b735818e18b634d34192b0b3402b21fcc3585de44', 'manifest.toml', cast('schema_version = "mortise.extension.v1"
id = "wiki"
name = "Wiki"
version = "1.0.0"
description = "A wiki."

[mcp]
server = "https://wiki.example/mcp"

[[mcp.credentials]]
handle = "wiki_token"
vendor = "wiki"
injection = { type = "header", name = "authorization", prefix = "Bearer " }

[auth.wiki]
method = "oauth2_code"
display_name = "Wiki"
authorization_endpoint = "https://wiki.example/authorize"
token_endpoint = "https://wiki.example/token"
scopes = []
token_response = { access_token = "/access_token" }
' as blob));
insert into "package_files" values ('sha256:d2a37687da5be5051e71231db639f3ab7e0b8b7be36cfb6e4d9946f3e48e1847', 'manifest.toml', cast('schema_version = "mortise.extension.v1"
id = "pager"
name = "Pager"
version = "1.0.0"
description = "Pages devices."
runtime = { kind = "script", module = "main.js" }

[admin_configuration]
group_id = "pager.admin"
display_name = "Pager"
fields = [{ handle = "pager_secret", label = "Signing secret", secret = true, required = true }]

[channel]
id = "pages"
display_name = "Pager"
conversation_model = "continuous"
reply = { transport = "message" }
delivery = { transport = "message", requires_enrollment = true }
egress = [{ host = "push.pager.example", methods = ["post"] }]

[channel.ingress]
route_suffix = "messages"

[channel.ingress.verification]
kind = "hmac_sha256"
secret_handle = "pager_secret"
signature_header = "x-mortise-signature"
timestamp_header = "x-mortise-timestamp"
max_age_seconds = 300
signed_payload = [{ header = "x-mortise-timestamp" }, { literal = "." }, { body = true }]
' as blob));
insert into "package_files" values ('sha256:d2a37687da5be5051e71231db639f3ab7e0b8b7be36cfb6e4d9946f3e48e1847', 'main.js', cast('const post = (fetch, url, body) => fetch(url, { method: "POST", body: JSON.stringify(body) });

async function receive({ body }) {
  const { id, order, sender, text, file } = JSON.parse(new TextDecoder().decode(body));
  const download = async () => new TextEncoder().encode(file);
  const message = {
    eventId: id,
    actor: { kind: "user", id: sender },
    conversation: { id: sender },
    trigger: "direct_chat",
    text,
    attachments: [{ id: file, filename: file, mimeType: "text/plain", download }],
  };
  const part = { batchKey: id, id: file, order, settleMs: 2000, triggered: true, message };
  return { kind: "fragment", fragment: part };
}

async function reconcile({ document }, { fetch }) {
  await post(fetch, "https://push.pager.example/replies", document);
  return { outcome: { kind: "applied" } };
}

async function deliver({ parts: [{ text }], enrollments }, { fetch }) {
  for (const { endpoint, document } of enrollments) await post(fetch, endpoint, { text, document });
  return { outcomes: [{ kind: "sent" }] };
}

const channel = { ingress: { receive }, reply: { reconcile }, delivery: { deliver } };

export const entrypoint = { bind: () => ({ channel }) };
' as blob));
CREATE INDEX "package_files_digest" on "package_files" ("digest");

CREATE TABLE "extensions" ("id" text not null primary key, "digest" text not null references "packages" ("digest"), "source" text not null, "scope" text not null, "shares" text not null, "installed_at" bigint not null);
insert into "extensions" values ('memory', 'sha256:27f366aa4ab5a818c269ce23c41504e62b4b34840f69948e214294edc55784b6', 'bundled', 'bundle:memory', '{}', 1767225600000);
insert into "extensions" values ('webhook', 'sha256:41639a5c9728e96c6dc2202cf2484f033a53c81caf7632498a59f262af6da5b9', 'bundled', 'bundle:webhook', '{}', 1767225600020);
insert into "extensions" values ('tides', 'sha256:00ed0cc2db69a641cd8f99abad1c1144cfa0e4760f12dc3f59f098f17954c745', 'npm:tides', 'package:tides:c15fd93f770223be339193c08ebc28c324abca361e04f47c6b7c0a89ee6fc289', '{}', 1767225600040);
insert into "extensions" values ('logbook', 'sha256:b248bd3dcc280614ffda1253a0fc7fb64829d6cde03806c8bc1e18c482b38969', 'npm:logbook', 'package:logbook:385a5c51231d609207ad55e728b1e3a544f37fd9319fdc9a1fa2e5666b747f85', '{}', 1767225600440);
insert into "extensions" values ('wiki', 'sha256:8a64a05525ff06c72f11e29b735818e18b634d34192b0b3402b21fcc3585de44', 'npm:wiki', 'package:wiki:291c2dc039624463f080e18675ec324175b49d09a0d787ce0865c36c37ff6ab3', '{}', 1767225600540);
insert into "extensions" values ('pager', 'sha256:d2a37687da5be5051e71231db639f3ab7e0b8b7be36cfb6e4d9946f3e48e1847', 'npm:pager', 'package:pager:82d69a5496367acf95f9bc654a22bd96cdc473ce7b7178e135068abcb7f4395d', '{}', 1767225600580);

CREATE TABLE "members" ("extension_id" text not null references "extensions" ("id") on delete cascade, "user_id" text not null, constraint "members_key" primary key ("extension_id", "user_id"));
insert into "members" values ('memory', '');
insert into "members" values ('webhook', '');
insert into "members" values ('tides', '');
insert into "members" values ('logbook', 'ada');
insert into "members" values ('wiki', '');
insert into "members" values ('pager', '');

CREATE TABLE "upgrades" ("id" text not null primary key, "extension_id" text not null unique references "extensions" ("id") on delete cascade, "digest" text not null references "packages" ("digest"), "source" text not null, "request" text not null, "created_at" bigint not null);
insert into "upgrades" values ('a3dd0003e7a4', 'tides', 'sha256:74350df68e80a85e2ea5d726a3b269e3c545544e0b4dc7e128a820a3ac29dc77', 'npm:tides', '{"grants":{"share":[]},"warnings":[]}', 1767225600080);

CREATE TABLE "catalogs" ("extension_id" text not null references "extensions" ("id") on delete cascade, "namespace" text not null, "content" text not null, constraint "catalogs_key" primary key ("extension_id", "namespace"));
insert into "catalogs" values ('wiki', 'wiki', '{"skipped":[],"listed":[{"name":"read","description":"Reads a page.","inputSchema":{"type":"object","properties":{"page":{"type":"string"}}},"annotations":{"readOnlyHint":true}}],"pinned":[{"name":"read","description":"Reads a page.","inputSchema":{"type":"object","properties":{"page":{"type":"string"}}},"annotations":{"readOnlyHint":true}}]}');

CREATE TABLE "admin_values" ("realm" text not null, "group_id" text not null, "sealed" text not null, constraint "admin_values_key" primary key ("realm", "group_id"));
insert into "admin_values" values ('package:pager:82d69a5496367acf95f9bc654a22bd96cdc473ce7b7178e135068abcb7f4395d', 'pager.admin', '2cfcc7a500606815.YmNxXA_9wqOJfOTcZBgFxoF9jquOsXNqRFGfT-yAlmUqEg-V5Nu5noHluH42XcxVvYEF1aLR2AcxlHLT__rvK9QYveV8GHq-gUYtH3KkjACvDL5UVzPboz-YvhsK4feE9Y1wtg');
insert into "admin_values" values ('bundled', 'webhook.admin', '2cfcc7a500606815.QlcJIrToJDuu6cGxZ6YPodbqAw26fSeALouaDl2T2f7mG0ndQTZy_fd4TaG4rsB4P3vPLDlttJSbDEd_ltVGarbzaPnA1Hyef_Zjp39k3PrJ9YiTaBkgb0PCrRyOZRuQUZt4IrIr38Q0sGHstvPrWD4dYxPuycWn8Wf0OWfQna4B42PnD_re0ObwuZ5ftdz9AbtLej5PVQH3bXP3XR_f-1im_muMBK94IkHfuoBYLWZaPZe9UYC3ObXxxjWaS9E2jwlPq56ObtcqyzqwNPbsHfWn0yMzcg9MqKng-m4OQxJi28HZds58O-L6dfQTM9w6Pw');
insert into "admin_values" values ('package:logbook:385a5c51231d609207ad55e728b1e3a544f37fd9319fdc9a1fa2e5666b747f85', 'oauth:logbook', '2cfcc7a500606815.vHxt8qoXUeWdShRKtYAvQI85Rnod51NG9kD4illys5TvlvzVxAjsdl_DomBGQ5oZHAc28v_CtTOmOjER117Znomuv1q8Vf8gj0tzsIh_0mWBA7Dvra-G45700duIF90NVZQ20vBUtGvStcRVgClJjYI2yrB4NmIWbWx9vn4AZk6fTEqAXSCT3aRBkrcy1KpQeWB1FcKAVO8KWePDd4H0qAPG_Wk');

CREATE TABLE "accounts" ("id" text not null primary key, "user_id" text not null, "realm" text not null, "vendor" text not null, "label" text not null, "is_default" integer not null, "sealed" text not null, "subject" text, "last_error" text, "renewed_at" bigint not null, constraint "accounts_name" unique ("user_id", "realm", "vendor", "label"));
insert into "accounts" values ('b5a73536-4140-495b-8d63-db3be329382f', 'ada', 'package:tides:c15fd93f770223be339193c08ebc28c324abca361e04f47c6b7c0a89ee6fc289', 'tides', 'home', 1, '2cfcc7a500606815.zGg7ueR7PZxrKIypITvzwDdVabVsv0J9mjGgt8QkQwPeQ_pMREcr3pnBJBa_WooubIWihniIBNAk-ctZq1II2_5aYMxWf3X6OYvi-ix1IDw', null, null, 1767225600640);
insert into "accounts" values ('f751c930-f3c2-49d5-b4dd-b885335cac1c', 'ada', 'package:tides:c15fd93f770223be339193c08ebc28c324abca361e04f47c6b7c0a89ee6fc289', 'tides', 'work', 0, '2cfcc7a500606815.UBJdOeMP96YhgGEZiWMafqa4M5YXRBKQT7hvhz1-1iiaCReemsAZv0Co1x6IxaYL7RBc0t_WaVoBAVSB2DQcNMB4N8dRCYxIdhpgFFz_8ow', null, null, 1767225600660);
insert into "accounts" values ('1d2d51f4-9291-4340-8360-0765994d0b5a', 'bo', 'package:tides:c15fd93f770223be339193c08ebc28c324abca361e04f47c6b7c0a89ee6fc289', 'tides', 'default', 1, '2cfcc7a500606815.Pbe7EiSHuqU4aSo-ym4p8Oc752H5KdbUZiYeNQ_LT1jiksg3WBKTYfHj53jsqltb9ilJ0QoruxXDug6w3oy5sbpb8HI4X97Dy1JdK_q8Y5bvXso', null, null, 1767225600660);
insert into "accounts" values ('c265ddcb-c9da-436a-b5a9-5afe87986384', 'ada', 'package:logbook:385a5c51231d609207ad55e728b1e3a544f37fd9319fdc9a1fa2e5666b747f85', 'logbook', 'default', 1, '2cfcc7a500606815.Rh6M4ts9X4YIQ8YtH6bb94txOtO8aXTYeQjziT-wbaJt0GK9p9OJIFnihd61EH92w6k1LKTSPSiEKBMvGBXifyUdw6nqWj9U44gOQwYbflttKxvCizdOhNqy6aeiyEqxGhSOp5ngBa2O_Q7u988LtnP60HTEbA64645PRvScDzRec1U2rGF51BXiI-adi_0rtxarQTE2HIm2Rn4LNVTrTgHXrn46O9whW18eFM0l4I5kXMKlJh-x9trFtdSq4CmPJqs1zspmntg', null, null, 1767225600660);
insert into "accounts" values ('dcc234a9-f69c-41c5-bd42-1d3f04a004d1', 'ada', 'package:wiki:291c2dc039624463f080e18675ec324175b49d09a0d787ce0865c36c37ff6ab3', 'wiki', 'default', 1, '2cfcc7a500606815.q8uJ1CbAEWbwlwHdVB1ocTRhqzxfAqtG1V-UoGHKl6nvWQ5UfrJZGsNssfJSf2vVehMerdehvC_hgdIfuBnuB2gBXmlU8K1xoDzemxY1QFa5zobCaILbAlfNNmwFzXXhgWdjKpg1-tf5wG6DBNKLlqw9Poaf762JUFCF1_sGVdlLPx8JWkcxNwIpWHvA2Mt-zYZIZyYnqhpIcp6KHVKN8DtfIO3ifVJUf0cqRVS5QaEa0fG4V1Eakfm2aiK1Bu58n-KMMZBFaf4sR3qofzpYp93Y2Ngy0caWONEal6BuqUa0jhG0z5zQpN47sbIZ0ujzJkygWggmQ_v5c3ouxOCUxuofaNORIf4adsAq7F4yLkFj2ZdXGLyf', null, null, 1767225600840);
CREATE INDEX "accounts_subject" on "accounts" ("subject");

CREATE TABLE "account_choices" ("user_id" text not null, "extension_id" text not null references "extensions" ("id") on delete cascade, "vendor" text not null, "label" text not null, constraint "account_choices_key" primary key ("user_id", "extension_id", "vendor"));
insert into "account_choices" values ('ada', 'tides', 'tides', 'work');

CREATE TABLE "connections" ("id" text not null primary key, "user_id" text not null, "realm" text not null, "vendor" text not null, "ticket_hash" text not null unique, "state_hash" text not null unique, "stage" text not null, "attempts" integer not null, "sealed" text not null, "expires_at" bigint not null);
insert into "connections" values ('c77c145a-96e8-43a7-a861-911b70461815', 'ada', 'package:wiki:291c2dc039624463f080e18675ec324175b49d09a0d787ce0865c36c37ff6ab3', 'wiki', 'ab2799eca0410217b684cf5ee1a2afd6ac7f3ef92759569e9603cede8dedf4b7', 'b1b8bb36c743ae6786314741247106366662ce2057f29e5e295ea93f28be6f4c', 'done', 1, '2cfcc7a500606815.zPH0R0gZefRS1QFxmyTtAMKf1qqOotwcsQJUKNidtqQKMvYPU-Pl4PsXhcP-szVMde56lsK8FG2dtBcQ-mSWS0E0tGJ9c47ZBBpp2ILZKO0WohKFHhmfrobH1BrxViX15B9N0mrUErlIEqbGbaFneUGn05h60aUK7lFNW0qH2jQJhSU3MrNtQDoDgLhcyHqkHrMtX6SpueR5CQtqFgaP3TNC_PfEkmSAIeK9lieh5M6sMCcKMXjtLMIX4w-fBrv5P5nO1Jk2YerktCJpp4_jRbWL0emmeAcs06XTCW-RWh14UvbQSkfllWIDRw9VV73iBk5y5JzmNGxwRQF4SOlvq6JCml39LaJMaDlayaHq3ujBdoKSpSeQJFv2opKIU6rBqqlETCa-r2GfhfiARHxkMhXrtFkN0pKgcLhZe7NXId59Fi4W1JAc_M7pOnzMGSEJ3ilCJWqufk_kAPnMTI5cEiduM0UBl-UHyGUnJp79MeGIfzOhyGfdvLrLcpzSeguk4lajbf20HVw448k0FwoAXhBj-Yn-HpYjkwLkzyjctwmPyGJpJYFJsFkugJ5xiE9JOAcVroL2XK9Vh-Do0IV-QMB3_lFUmg1anUNXYEnZGY7y6ZUEw9eFZ0CZoR324anrOduSUQUweEu0i70oMYHPncU2BfxA_Qc9Dea--922aNdIT0CL44NU-0ENoOjeGJ0DpA', 1767226200840);
insert into "connections" values ('8c2eb168-9792-4ea5-9f01-6c491327455d', 'cy', 'package:tides:c15fd93f770223be339193c08ebc28c324abca361e04f47c6b7c0a89ee6fc289', 'tides', 'b882b53898934f11dca8722bfeb283fcf3cc0f352d881f233ff8004b0873b40c', '288abed595fc8bd9bcc6dae1b786bcc4089a1392bc53b5d504b57889a984e44b', 'open', 0, '2cfcc7a500606815.bY258vgn9-VE_1eK8pXOFdd8p-SEXqJZB5NIzY1Eb0iZFTtaQe7LDUtguhbODiIliVLKJ7_tTUZ5FXK5YeTLcJhIl1ee2js0FbSeuPoHvvtAGKUgGQajE21rH48ewl3KF0UmKM0qIjWLS4ab5FDrBcWtA84puOqIm-1q4b62ZhvFhDikPIMfOEQYYHZv5xFDsb_VinP3LQRGH6aIyvEF0fRX3ww20i6TkF6K81RpEbTb0idpV4j1yXKWh6zbgiNWQ88-MMRewFIhbQO3hCjuvezlb5HKKzwlFqJa0iMksoJIb4c', 1767226201220);

CREATE TABLE "oauth_clients" ("name" text not null primary key, "sealed" text not null);
insert into "oauth_clients" values ('3aa7231a239c64979e09417f649fb0aa45ed40324375b6f20386bf88af2d93bc', '2cfcc7a500606815.GQ6Vmdf2gVmH6uMncyxlc8-g2phCQgquMhKDYYn4upGpqDWB-Kx4930XFo8NnuVff0r6yDNOCzn7XmiezriUWRjNxByUlDKdRVMgcogV_4HdmirzBOfuJpBrNMb3RbbdRhYs2UME-5KzoVJlCMfnVwrb6iv8fgG0Ort4WjfCK4Jj_70T8FSgiovG4bZws8nrRD6048pSKKRzERxSEtB6ZjaL8M1DHXmkzqRRxyRdDLk');

CREATE TABLE "leases" ("name" text not null primary key, "holder" text not null, "expires_at" bigint not null);

CREATE TABLE "permissions" ("user_id" text not null, "tool" text not null, "extension_id" text not null, "mode" text not null, "place" text not null, constraint "permissions_key" primary key ("user_id", "place", "tool"));
insert into "permissions" values ('ada', 'tides.forecast', 'tides', 'allow', '');
insert into "permissions" values ('bo', 'tides.forecast', 'tides', 'deny', '');

CREATE TABLE "approvals" ("id" text not null primary key, "user_id" text not null, "extension_id" text not null references "extensions" ("id") on delete cascade, "tool" text not null, "fingerprint" text not null unique, "state" text not null, "sealed" text not null, "decided_by" text, "created_at" bigint not null, "expires_at" bigint not null);
insert into "approvals" values ('454716764469', 'ada', 'tides', 'tides.book', 'bf8530fadfdc0f42d332382692121439732b181f18083104fd28e54d3b538047', 'pending', '2cfcc7a500606815.3T2KduzH0y5oitbW35lPVa2ft4nZJ12pTlttwmZwx4XgjwMyai0zQaGKIFCtev4jFEOGbuinfR383lbsg_QVUorsgN4kCFOj-gAiGzBQT2kFIQ', null, 1767225600780, 1767226500780);
insert into "approvals" values ('311b55d70655', 'ada', 'tides', 'tides.book', '9ce59e51c43b7df43725db2a2bddfd0a8ddab83f78b38de9c132e6610c8ea413', 'granted', '2cfcc7a500606815.7lpKFd9jT56ONIJQH-wT1ehPhjf4Rjk6h8W_H1WEf4YcEFDcNHYe0RWA3geaHk0ULSRfvDOZz1FAbBcpTW1--14VHMUXE1kTZv1mThBR0qWu80M', 'ada', 1767225600800, 1767226500800);
insert into "approvals" values ('3910fd2d30af', 'bo', 'tides', 'tides.book', '8b607e5c3c041e84e9f0d706e2ab71306ad7602c039ac7784789ae5f98900ea0', 'pending', '2cfcc7a500606815.ng7xq_f5axrjuf7UzswHPUO4qMLhl7bq-HtQAvY9CIrpsH97ISBh0PSW3sO9esH8CoFC6TGNl6DW_AmYU_iQdcvWBkalB85pRs57t_dqPGOe9Jbuv6c', null, 1767225601040, 1767226501040);

CREATE TABLE "audit" ("id" integer primary key autoincrement, "at" bigint not null, "user_id" text, "action" text not null, "subject" text not null, "outcome" text not null, "detail" text not null);
insert into "audit" values (1, 1767225600000, null, 'install', 'memory', 'ok', '{"version":"1.0.0","digest":"sha256:27f366aa4ab5a818c269ce23c41504e62b4b34840f69948e214294edc55784b6","source":"bundled","shares":[]}');
insert into "audit" values (2, 1767225600020, null, 'install', 'webhook', 'ok', '{"version":"1.0.0","digest":"sha256:41639a5c9728e96c6dc2202cf2484f033a53c81caf7632498a59f262af6da5b9","source":"bundled","shares":[]}');
insert into "audit" values (3, 1767225600040, null, 'install', 'tides', 'ok', '{"version":"1.0.0","digest":"sha256:00ed0cc2db69a641cd8f99abad1c1144cfa0e4760f12dc3f59f098f17954c745","source":"npm:tides","shares":[]}');
insert into "audit" values (4, 1767225600080, null, 'upgrade', 'tides', 'parked', '{"version":"2.0.0","digest":"sha256:74350df68e80a85e2ea5d726a3b269e3c545544e0b4dc7e128a820a3ac29dc77","source":"npm:tides","shares":[]}');
insert into "audit" values (5, 1767225600440, null, 'install', 'logbook', 'ok', '{"version":"1.0.0","digest":"sha256:b248bd3dcc280614ffda1253a0fc7fb64829d6cde03806c8bc1e18c482b38969","source":"npm:logbook","shares":[]}');
insert into "audit" values (6, 1767225600540, null, 'install', 'wiki', 'ok', '{"version":"1.0.0","digest":"sha256:8a64a05525ff06c72f11e29b735818e18b634d34192b0b3402b21fcc3585de44","source":"npm:wiki","shares":[]}');
insert into "audit" values (7, 1767225600580, null, 'install', 'pager', 'ok', '{"version":"1.0.0","digest":"sha256:d2a37687da5be5051e71231db639f3ab7e0b8b7be36cfb6e4d9946f3e48e1847","source":"npm:pager","shares":[]}');
insert into "audit" values (8, 1767225600620, null, 'configure', 'pager', 'ok', '{"fields":["pager_secret"]}');
insert into "audit" values (9, 1767225600640, null, 'configure', 'webhook', 'ok', '{"fields":["webhook_signing_secret","webhook_receiver_token","webhook_receiver_path"]}');
insert into "audit" values (10, 1767225600640, null, 'configure', 'logbook', 'ok', '{"fields":["logbook_client_id","logbook_client_secret"]}');
insert into "audit" values (11, 1767225600640, 'ada', 'connect', 'tides', 'ok', '{"account":"home"}');
insert into "audit" values (12, 1767225600660, 'ada', 'connect', 'tides', 'ok', '{"account":"work"}');
insert into "audit" values (13, 1767225600660, 'ada', 'use_account', 'tides', 'ok', '{"account":"work","extension":"tides"}');
insert into "audit" values (14, 1767225600660, 'bo', 'connect', 'tides', 'ok', '{"account":"default"}');
insert into "audit" values (15, 1767225600660, 'ada', 'connect', 'logbook', 'ok', '{"account":"default","scopes":["write"]}');
insert into "audit" values (16, 1767225600680, 'ada', 'permit', 'tides.forecast', 'ok', '{"permission":"allow"}');
insert into "audit" values (17, 1767225600680, 'bo', 'permit', 'tides.forecast', 'ok', '{"permission":"deny"}');
insert into "audit" values (18, 1767225600700, 'ada', 'call', 'logbook.add', 'ok', '{"digest":"sha256:b248bd3dcc280614ffda1253a0fc7fb64829d6cde03806c8bc1e18c482b38969","ms":226,"requests":[{"method":"POST","origin":"https://api.logbook.example","result":200}]}');
insert into "audit" values (19, 1767225600780, 'ada', 'call', 'memory.save', 'ok', '{"digest":"sha256:27f366aa4ab5a818c269ce23c41504e62b4b34840f69948e214294edc55784b6","ms":10}');
insert into "audit" values (20, 1767225600800, 'ada', 'call', 'tides.book', 'approval_required', '{"digest":"sha256:00ed0cc2db69a641cd8f99abad1c1144cfa0e4760f12dc3f59f098f17954c745","ms":17}');
insert into "audit" values (21, 1767225600800, 'ada', 'call', 'tides.book', 'approval_required', '{"digest":"sha256:00ed0cc2db69a641cd8f99abad1c1144cfa0e4760f12dc3f59f098f17954c745","ms":5}');
insert into "audit" values (22, 1767225600800, 'ada', 'approve', 'tides.book', 'ok', '{"approval":"311b55d70655","always":false}');
insert into "audit" values (23, 1767225600840, 'ada', 'connect', 'wiki', 'ok', '{"account":"default","scopes":[]}');
insert into "audit" values (24, 1767225600980, null, 'discover', 'wiki', 'ok', '{"tools":1,"withheld":["read"]}');
insert into "audit" values (25, 1767225600980, 'owner', 'approve', 'wiki', 'ok', '{"approval":"24a05f53059b","tools":["wiki.read"]}');
insert into "audit" values (26, 1767225600980, 'ada', 'pair', 'webhook', 'ok', '{"kind":"user","id":"ada-in-chat"}');
insert into "audit" values (27, 1767225600980, 'bo', 'pair', 'webhook', 'ok', '{"kind":"user","id":"bo-in-chat"}');
insert into "audit" values (28, 1767225601000, 'di', 'pair', 'webhook', 'ok', '{"kind":"user","id":"di-in-chat"}');
insert into "audit" values (29, 1767225601040, 'ada', 'turn', 'webhook', 'ok', '{"turn":"019b76da-abe8-7d64-8adf-449ef71e886c"}');
insert into "audit" values (30, 1767225601040, 'bo', 'call', 'tides.book', 'approval_required', '{"digest":"sha256:00ed0cc2db69a641cd8f99abad1c1144cfa0e4760f12dc3f59f098f17954c745","ms":9}');
insert into "audit" values (31, 1767225601060, 'bo', 'turn', 'webhook', 'ok', '{"turn":"019b76da-abfc-7e05-8359-62bf9b7d0786"}');
insert into "audit" values (32, 1767225601060, 'ada', 'call', 'tides.forecast', 'ok', '{"digest":"sha256:00ed0cc2db69a641cd8f99abad1c1144cfa0e4760f12dc3f59f098f17954c745","ms":48,"requests":[{"method":"GET","origin":"https://api.tides.example","result":200}]}');
insert into "audit" values (33, 1767225601100, 'ada', 'turn', 'webhook', 'ok', '{"turn":"019b76da-abe8-7372-a633-8a5231320d37"}');
insert into "audit" values (34, 1767225601120, 'ada', 'deliver', 'webhook', 'ok', '{}');
insert into "audit" values (35, 1767225601120, 'ada', 'send', 'webhook', 'failed', '{"item":5,"reason":"The vendor answered 400."}');
insert into "audit" values (36, 1767225601140, 'di', 'turn', 'webhook', 'ok', '{"turn":"019b76da-ac74-7b2d-9d2e-dbdac868aa66"}');
insert into "audit" values (37, 1767225601160, 'ada', 'deliver', 'webhook', 'ok', '{}');
insert into "audit" values (38, 1767225601160, null, 'grant', 'pager', 'ok', '{"tools":["tides.forecast"]}');
insert into "audit" values (39, 1767225601160, 'eli', 'pair', 'pager', 'ok', '{"kind":"user","id":"eli-on-pager"}');
insert into "audit" values (40, 1767225601220, 'ada', 'create_token', 'cfb2b6a6c28f', 'ok', '{"extensions":["tides"],"readOnly":true}');
insert into "audit" values (41, 1767225601220, 'owner', 'sign_in', 'console', 'ok', '{}');
CREATE INDEX "audit_at" on "audit" ("at");

CREATE TABLE "state" ("scope" text not null, "user_id" text not null, "name" text not null, "value" text not null, constraint "state_key" primary key ("scope", "user_id", "name"));
insert into "state" values ('package:logbook:385a5c51231d609207ad55e728b1e3a544f37fd9319fdc9a1fa2e5666b747f85', 'ada', 'lines', '["Left Oban ⛵"]');
insert into "state" values ('bundle:memory', 'ada', 'note/zdg5bi7ebbqqnvl', '{"id":"zdg5bi7ebbqqnvl","text":"Ada prefers tea.","saved_at":"2026-01-01T00:00:00.780Z"}');

CREATE TABLE "admin_sessions" ("hash" text not null primary key, "stage" text not null, "user_id" text not null, "expires_at" bigint not null);
insert into "admin_sessions" values ('6772401755b88ef45a654028f72b97671a307ba4a48f21f447a1a245fead82b3', 'session', 'owner', 1767830401220);

CREATE TABLE "tokens" ("id" text not null primary key, "hash" text not null unique, "user_id" text not null, "label" text not null, "limits" text not null, "created_at" bigint not null);
insert into "tokens" values ('cfb2b6a6c28f', 'fb70a81636dabc705dc972a3e6035dd0b1c35fe27a80dac8d99364931288a6aa', 'ada', 'laptop', '{"extensions":["tides"],"readOnly":true}', 1767225601220);

CREATE TABLE "channel_states" ("extension_id" text not null references "extensions" ("id") on delete cascade, "installation" text not null, "name" text not null, "value" text not null, constraint "channel_states_key" primary key ("installation", "name"));
insert into "channel_states" values ('pager', 'package:pager:82d69a5496367acf95f9bc654a22bd96cdc473ce7b7178e135068abcb7f4395d', 'grants', '["tides.forecast"]');

CREATE TABLE "pairings" ("extension_id" text not null references "extensions" ("id") on delete cascade, "installation" text not null, "actor_kind" text not null, "actor_id" text not null, "user_id" text not null, constraint "pairings_key" primary key ("installation", "actor_kind", "actor_id"));
insert into "pairings" values ('webhook', 'bundle:webhook', 'user', 'ada-in-chat', 'ada');
insert into "pairings" values ('webhook', 'bundle:webhook', 'user', 'bo-in-chat', 'bo');
insert into "pairings" values ('webhook', 'bundle:webhook', 'user', 'di-in-chat', 'di');
insert into "pairings" values ('pager', 'package:pager:82d69a5496367acf95f9bc654a22bd96cdc473ce7b7178e135068abcb7f4395d', 'user', 'eli-on-pager', 'eli');

CREATE TABLE "pairing_codes" ("extension_id" text not null references "extensions" ("id") on delete cascade, "installation" text not null, "user_id" text not null, "hash" text not null unique, "expires_at" bigint not null, constraint "pairing_codes_key" primary key ("installation", "user_id"));
insert into "pairing_codes" values ('webhook', 'bundle:webhook', 'cy', '61b52bfd47f1f4f2dcbfcf95df73798ab006c0dfbf400040e24b75570026ec44', 1767226501220);

CREATE TABLE "enrollments" ("extension_id" text not null references "extensions" ("id") on delete cascade, "installation" text not null, "id" text not null primary key, "user_id" text not null, "endpoint" text not null, "sealed" text not null, constraint "enrollments_endpoint" unique ("installation", "user_id", "endpoint"));
insert into "enrollments" values ('pager', 'package:pager:82d69a5496367acf95f9bc654a22bd96cdc473ce7b7178e135068abcb7f4395d', '6bab79f7-910a-43f3-8d53-3fd5c75df770', 'eli', '8acb090cff7285f58b722bb130ddb5886e0c263a2b652e07393bc3bca86c223f', '2cfcc7a500606815.1kC0YsrKZ3ZpEfPV0TCOSG-bO4dCTz_ONyFpwm8oEHzYvPSLTnn8tI1VIlsvkcyd7I2gOhrJkG8dBVntnvsAQCxDOkQ5pk2xTdg_TbdprKaTyuNolfKQnXt2mhYz6skIRwH-Gr5_M2oeAwUoD1rdWIbxUBtTFyxlSjIDn3xyrXwAHiY7DSgjW2HIxHCY81ntYPEK3E4z');

CREATE TABLE "events" ("extension_id" text not null references "extensions" ("id") on delete cascade, "installation" text not null, "event_id" text not null, "conversation" text not null, "at" bigint not null, constraint "events_key" primary key ("installation", "event_id"));
insert into "events" values ('webhook', 'bundle:webhook', 'm1', '427f8c7d6b5f3194bfd26a672bfba9831f72ff5dd74085d0ed59277bd98fda18', 1767225601000);
insert into "events" values ('webhook', 'bundle:webhook', 'm2', '427f8c7d6b5f3194bfd26a672bfba9831f72ff5dd74085d0ed59277bd98fda18', 1767225601000);
insert into "events" values ('webhook', 'bundle:webhook', 'm3', '7992857bf6b6d94491c8cfbcdfe51f3ebc4c3faa776cd7a2a149fbcb73f23a32', 1767225601020);
insert into "events" values ('webhook', 'bundle:webhook', 'd1', '48140939d75dc8178d09ee0a4f65d262d718568695cf67b93eadf03696fbbb37', 1767225601140);
insert into "events" values ('webhook', 'bundle:webhook', 'm4', '427f8c7d6b5f3194bfd26a672bfba9831f72ff5dd74085d0ed59277bd98fda18', 1767225601160);
insert into "events" values ('pager', 'package:pager:82d69a5496367acf95f9bc654a22bd96cdc473ce7b7178e135068abcb7f4395d', '466a47aae168bf67c78e8136bbf4c3a169028f6e9ecaaddb3e2876ad8849aa62', '3d967047938339e532e12384383c44040184dc28a05fe45589b7f86f06169384', 1767225601200);
insert into "events" values ('pager', 'package:pager:82d69a5496367acf95f9bc654a22bd96cdc473ce7b7178e135068abcb7f4395d', 'e709724f1330c7748b7559339f194a129a2f714b5ebf3bbac2bc67922b705b9e', '3d967047938339e532e12384383c44040184dc28a05fe45589b7f86f06169384', 1767225601200);
CREATE INDEX "events_at" on "events" ("at");

CREATE TABLE "fragments" ("extension_id" text not null references "extensions" ("id") on delete cascade, "installation" text not null, "id" text not null primary key, "batch" text not null, "source" text not null, "content" text not null, "due_at" bigint not null);
insert into "fragments" values ('pager', 'package:pager:82d69a5496367acf95f9bc654a22bd96cdc473ce7b7178e135068abcb7f4395d', '466a47aae168bf67c78e8136bbf4c3a169028f6e9ecaaddb3e2876ad8849aa62', 'album', '3d967047938339e532e12384383c44040184dc28a05fe45589b7f86f06169384', '{"key":"\u001f466a47aae168bf67c78e8136bbf4c3a169028f6e9ecaaddb3e2876ad8849aa62","batchKey":"album","id":"second.txt","order":2,"settleMs":2000,"triggered":true,"message":{"eventId":"album","actor":{"kind":"user","id":"eli-on-pager"},"conversation":{"id":"eli-on-pager"},"trigger":"direct_chat","text":""},"missing":[]}', 1767225603200);
insert into "fragments" values ('pager', 'package:pager:82d69a5496367acf95f9bc654a22bd96cdc473ce7b7178e135068abcb7f4395d', 'e709724f1330c7748b7559339f194a129a2f714b5ebf3bbac2bc67922b705b9e', 'album', '3d967047938339e532e12384383c44040184dc28a05fe45589b7f86f06169384', '{"key":"\u001fe709724f1330c7748b7559339f194a129a2f714b5ebf3bbac2bc67922b705b9e","batchKey":"album","id":"first.txt","order":1,"settleMs":2000,"triggered":true,"message":{"eventId":"album","actor":{"kind":"user","id":"eli-on-pager"},"conversation":{"id":"eli-on-pager"},"trigger":"direct_chat","text":"Two files."},"missing":[]}', 1767225603200);

CREATE TABLE "files" ("owner" text not null, "position" integer not null, "info" text not null, "content" blob not null, constraint "files_key" primary key ("owner", "position"));
insert into "files" values ('019b76da-ac88-768e-9508-e5de38e92e87', 0, '{"id":"0","mimeType":"application/octet-stream","filename":"chart.bin","size":2}', x'00ff');
insert into "files" values ('466a47aae168bf67c78e8136bbf4c3a169028f6e9ecaaddb3e2876ad8849aa62', 0, '{"id":"second.txt","mimeType":"text/plain","filename":"second.txt","size":10}', cast('second.txt' as blob));
insert into "files" values ('e709724f1330c7748b7559339f194a129a2f714b5ebf3bbac2bc67922b705b9e', 0, '{"id":"first.txt","mimeType":"text/plain","filename":"first.txt","size":9}', cast('first.txt' as blob));

CREATE TABLE "conversations" ("extension_id" text not null references "extensions" ("id") on delete cascade, "installation" text not null, "id" text not null primary key, "owner" text, "thread" text not null, "origin" text not null, "active_at" bigint not null);
insert into "conversations" values ('webhook', 'bundle:webhook', '427f8c7d6b5f3194bfd26a672bfba9831f72ff5dd74085d0ed59277bd98fda18', 'ada', 'a0768ada-a8fc-4c9f-a9af-8900b2704d38', '{"actor":{"kind":"user","id":"ada-in-chat"},"address":{"id":"ada-in-chat","replyTo":"m4"},"audience":"private"}', 1767225601160);
insert into "conversations" values ('webhook', 'bundle:webhook', '7992857bf6b6d94491c8cfbcdfe51f3ebc4c3faa776cd7a2a149fbcb73f23a32', 'bo', 'b9d5e9ae-9c7f-4aa2-b7da-783147047255', '{"actor":{"kind":"user","id":"bo-in-chat"},"address":{"id":"bo-in-chat","replyTo":"m3"},"audience":"private"}', 1767225601020);
insert into "conversations" values ('webhook', 'bundle:webhook', '48140939d75dc8178d09ee0a4f65d262d718568695cf67b93eadf03696fbbb37', 'di', 'cd8c42f1-23bd-4f00-ab0b-09ad5dc46e48', '{"actor":{"kind":"user","id":"di-in-chat"},"address":{"id":"di-in-chat","replyTo":"d1"},"audience":"private"}', 1767225601140);
CREATE INDEX "conversations_owner" on "conversations" ("owner");

CREATE TABLE "history" ("id" integer primary key autoincrement, "extension_id" text not null, "installation" text not null, "thread" text not null, "user_id" text not null, "content" text not null, "at" bigint not null);
insert into "history" values (1, 'webhook', 'bundle:webhook', 'a0768ada-a8fc-4c9f-a9af-8900b2704d38', 'ada', '{"role":"user","user":"ada","name":"ada-in-chat","text":"Hello."}', 1767225601040);
insert into "history" values (2, 'webhook', 'bundle:webhook', 'a0768ada-a8fc-4c9f-a9af-8900b2704d38', 'ada', '{"role":"assistant","text":"You said: Hello.","calls":[]}', 1767225601040);
insert into "history" values (3, 'webhook', 'bundle:webhook', 'b9d5e9ae-9c7f-4aa2-b7da-783147047255', 'bo', '{"role":"user","user":"bo","name":"bo-in-chat","text":"tides_book {\"harbour\":\"Leith\"}"}', 1767225601060);
insert into "history" values (4, 'webhook', 'bundle:webhook', 'b9d5e9ae-9c7f-4aa2-b7da-783147047255', 'bo', '{"role":"assistant","text":"","calls":[{"id":"call_1a94234d7c5f402e967e8d7bc324c0ec","name":"tides_book","input":{"harbour":"Leith"},"output":"tides.book has not run yet. The user has been asked to approve it. Once they have, it runs by itself and you get its result, so do not call it again.","failed":true}]}', 1767225601060);
insert into "history" values (5, 'webhook', 'bundle:webhook', 'b9d5e9ae-9c7f-4aa2-b7da-783147047255', 'bo', '{"role":"assistant","text":"That has to wait.","calls":[]}', 1767225601060);
insert into "history" values (6, 'webhook', 'bundle:webhook', 'a0768ada-a8fc-4c9f-a9af-8900b2704d38', 'ada', '{"role":"user","user":"ada","name":"ada-in-chat","text":"tides_forecast {\"harbour\":\"Oban\"}"}', 1767225601100);
insert into "history" values (7, 'webhook', 'bundle:webhook', 'a0768ada-a8fc-4c9f-a9af-8900b2704d38', 'ada', '{"role":"assistant","text":"","calls":[{"id":"call_967887eafcdf478db60fad15b509dd59","name":"tides_forecast","input":{"harbour":"Oban"},"output":{"path":"/Oban/forecast"},"failed":false}]}', 1767225601100);
insert into "history" values (8, 'webhook', 'bundle:webhook', 'a0768ada-a8fc-4c9f-a9af-8900b2704d38', 'ada', '{"role":"assistant","text":"{\"path\":\"/Oban/forecast\"}","calls":[]}', 1767225601100);
insert into "history" values (9, 'webhook', 'bundle:webhook', 'cd8c42f1-23bd-4f00-ab0b-09ad5dc46e48', 'di', '{"role":"user","user":"di","name":"di-in-chat","text":"Any news?"}', 1767225601140);
insert into "history" values (10, 'webhook', 'bundle:webhook', 'cd8c42f1-23bd-4f00-ab0b-09ad5dc46e48', 'di', '{"role":"assistant","text":"You said: Any news?","calls":[]}', 1767225601140);
CREATE INDEX "history_at" on "history" ("at");
CREATE INDEX "history_thread" on "history" ("thread", "id");

CREATE TABLE "turns" ("extension_id" text not null references "extensions" ("id") on delete cascade, "installation" text not null, "id" integer primary key autoincrement, "run" text not null unique, "conversation" text not null, "user_id" text not null, "content" text not null, "holder" text, "due_at" bigint not null, "attempts" integer not null, "acted" integer not null, "stopped" integer not null);
insert into "turns" values ('webhook', 'bundle:webhook', 5, '019b76da-ac88-768e-9508-e5de38e92e87', '427f8c7d6b5f3194bfd26a672bfba9831f72ff5dd74085d0ed59277bd98fda18', 'ada', '{"thread":"a0768ada-a8fc-4c9f-a9af-8900b2704d38","origin":{"actor":{"kind":"user","id":"ada-in-chat"},"address":{"id":"ada-in-chat","replyTo":"m4"},"audience":"private"},"input":{"kind":"message","text":"Still there?","missing":[]}}', null, 0, 0, 0, 0);
CREATE INDEX "turns_conversation" on "turns" ("conversation", "id");

CREATE TABLE "gates" ("extension_id" text not null references "extensions" ("id") on delete cascade, "installation" text not null, "ref" text not null primary key, "waits_for" text not null, "fingerprint" text not null unique, "conversation" text not null, "user_id" text not null, "content" text not null, "expires_at" bigint not null);
insert into "gates" values ('webhook', 'bundle:webhook', 'c1ca936ac8fb', 'approval:3910fd2d30af', '236b1e4e442417c6628dcf5362d3c12b2498696790cb247bf2a5e7eed6f93378', '7992857bf6b6d94491c8cfbcdfe51f3ebc4c3faa776cd7a2a149fbcb73f23a32', 'bo', '{"thread":"b9d5e9ae-9c7f-4aa2-b7da-783147047255","origin":{"actor":{"kind":"user","id":"bo-in-chat"},"address":{"id":"bo-in-chat","replyTo":"m3"},"audience":"private"},"tool":"tides.book","input":{"harbour":"Leith"}}', 1767226501040);

CREATE TABLE "outbox" ("id" integer primary key autoincrement, "ref" text not null unique, "extension_id" text not null, "installation" text not null, "user_id" text, "lane" text not null, "sealed" text not null, "is_final" integer not null, "revision" integer not null, "urgent" integer not null, "published" integer not null, "state" text not null, "progress" text not null, "attempts" integer not null, "reason" text, "holder" text, "due_at" bigint not null, "created_at" bigint not null);
insert into "outbox" values (1, 'reply:019b76da-abe8-7d64-8adf-449ef71e886c', 'webhook', 'bundle:webhook', 'ada', '427f8c7d6b5f3194bfd26a672bfba9831f72ff5dd74085d0ed59277bd98fda18', '2cfcc7a500606815.ckBPnNCYD9UZRm-ovmZ0Dq3kiTSKPtU90YE5gbjfHTTR6iCYzn8ttTOoJ4juTqJL0y6-nDYupJVTdbQS8dIlVlJtVRXeaB7yA1mi8cYiCG1zu4eZdhqa_H3UcZh21vSgUJWcOAhWwHiQRaQv_xV40Dv2sAV5GYmgggMdiD4c_EVGq9Z-llezGBRsGMx7VoLu53tSU2LD4q7Tn7eFbKnnJ3Ax4uGt0DJTYYKOm1g-lYSXnMrNavDb4i61m-ATUKz3DirCGb_FmcHvc-MLdPoCWFmDIR4PDtRe7U2TsdtrFWwLD-84NHGl4ILkt7oaVEmk05TQ6Qsdap02k4EDVpPj10xNkz7yyQjheM22Cevm37WVahiA_ctAwRALatoIImxQ0xSxkZ2skgmexkNdz5YfVMHE62PEfrqucEDKwIY_RKl23VrcW_UuYTH_G4Pq0QaHcBKZO4AEFQdRCoEj0smT7bJB_YNFZ1VywQHIZzq-wpnt3vmuTU9Xa84AMKAZAK7mIyjRlIJY3YSpa4ZjZ9hoMSGssyRovcACL5l35z0nyqX_2tqLL1PjzLQDIxIBxM6inhvVqNiQVLTFjDtOwvauKEwoG7c404LQQtvfXnKhWcomDjTSBhrjCC2aPt8L8E4UWV-4ZMw', 1, 1, 1, 1, 'delivered', '{"digest":"sha256:41639a5c9728e96c6dc2202cf2484f033a53c81caf7632498a59f262af6da5b9","checkpoint":{"version":1,"data":"sent"},"refs":["019b76da-abe8-7d64-8adf-449ef71e886c"],"atEnd":true}', 0, null, '2d41b879-d3a3-4a3a-9def-57b024d0c3c6', 1767225601310, 1767225601040);
insert into "outbox" values (2, 'notice:dd0c6201-e310-4731-8497-7ef780be957d', 'webhook', 'bundle:webhook', 'bo', '7992857bf6b6d94491c8cfbcdfe51f3ebc4c3faa776cd7a2a149fbcb73f23a32', '2cfcc7a500606815.vYgjIA9q6aZBa9g1G3CbA4BAcYUVZv5LV6OCePHhqq4ag22575XhNMDNJ4FI5bGF-ExwsaNtIK5w56jCQXuQwgeZkjYRW4dE4wT4gqlPj2LkvUa1SyjkvhIsfmjaackuG_U9Q01u_WewwGCqU3WImxnK9xI_vJYSH-VVTA-tGasa10iybrq-wLH2YrCymKyr_URkyhRoJIUPzbrhiJPiCpaXmjphTKRrEK8D7j23hHwHd-dpoKj4rjCIlCCecQF75GaD07nUb-2qJ5jI8tcwMAzP1HCUK-S7uTh-tBQVEFsnV9mnhNf0tq0S89g3qp1BtcIVZYpY0OkdL5y0sFNk2TQmMJVtsfJnX7ifh-LbOk6NDwIfeRbYyT1RDJOe2sAeeqg4wJtWy_oqP7ZVHHtuWMuTYLFZ4S0_wv-FWBAmpPEP4uBAJrSyArDja-FNWrTJVThC89CiBLBvkrJ996w-PXE', 1, 1, 1, 1, 'delivered', '{"digest":"sha256:41639a5c9728e96c6dc2202cf2484f033a53c81caf7632498a59f262af6da5b9","parts":1,"pieces":0,"refs":["72bc1beae274d88a2963968a27748dded55afea8c9bfa9c7fb926f49cf5bfe99-0"],"atEnd":true}', 0, null, '4fb7a95e-6842-42ab-923d-a9c62ebe71d3', 1767225601350, 1767225601060);
insert into "outbox" values (3, 'reply:019b76da-abfc-7e05-8359-62bf9b7d0786', 'webhook', 'bundle:webhook', 'bo', '7992857bf6b6d94491c8cfbcdfe51f3ebc4c3faa776cd7a2a149fbcb73f23a32', '2cfcc7a500606815.HQEvLaZdCJ933xeV9AIU1TdxR_j8DqOpE3wyP3BbWfUOBoZl186X8Hlas9vuzncWUYpPpQpl6MJzNbD_9HymfQnpyqu44N6QYxVkBV3xqpp-MsZ50iV6wGiUgiAQPRLNOLQbj67RpcLob4HWghc0oOsIpWBdM58gL8KVBZTQaeiLu13M4KQ_bEEiXfjEvLNLb8i2OLsOsJXhnh7oPi4XSUmkM0Rhs4RgyfuwJKaVOeaS1rWiSu5bqt0LPDCqcc7c1mmefsQFTJ6LxvMCEj_mR0bQhpt-yiiGC04NTuGk28OgQurnjBfyg4ayRK_ptmHbnvuPmKicxrG0xaSXMIv5OuYjJx1zH4O7SNFyfXLFPFf3oVY0yNPPwQ-m1oBSLiEoGCOmM20Gf0lbXdSksgehR7IV-sb1H4h4_MAdf8cNa46Tt81v9swomIlSe_92SJ6oj2aMwtnpufX5VYusdcB1MwTQOGfQUCR1CHUoRlaTaHVWJ0Ho56X5CS5gBI2PZyB416D1ePmz-xUZJGiYEI3A0B8-dtOFLFQaq-bErcDtFPsy3ac2T2uQ4Tx_jg7-HHr7_DQkGZvCw3Lepg5nZCVipR3hoAUtJaNmsztED35rQ1-f2UwG693_seRdk6jidkbQc49PIQ3q_SZd2a5VC3qy1a2k_Za1DFgsjGnkieLZp77G3iGohfgyML_wDsPx5zOC8wJHSE2uSbTroOQyXG_N2ppjzvzJ5jPUoRfMiD3yQzeTud4vLiUF007NGCe3WIvUfhSAS9FgcCyWnnXeJDxKiRX_Gnd3FSRUShPDBt-LUExX1eckQeHpBWntbtNFmC5G9jZPIUJ7IbQxkULYV-lOpKp-9pbNxiYllmcRuMAmJb9K73sek3NUZiKmXStW44tuITlX0JPUrF9grkKxZRaxHCn8FP0FrPtOKMkyCduggO0aHGL0VOasRHKNDlJRJID7HST5BjEJLkg4V7IRfn6abOluKxY9XA9kx6Xyj8in2yBmbF5BxXo0HywONbt_EyNhdbXJBWhJ3deHALeDaJmakPPHEd76e7omgSDU-HKleUTSAL7lwDXNs-QCDhZyVQw2_SltCFgSK_VOUw', 1, 1, 1, 1, 'delivered', '{"digest":"sha256:41639a5c9728e96c6dc2202cf2484f033a53c81caf7632498a59f262af6da5b9","checkpoint":{"version":1,"data":"sent"},"refs":["019b76da-abfc-7e05-8359-62bf9b7d0786"],"atEnd":true}', 0, null, 'fc948625-1cdf-4243-bee9-58b7c739dbac', 1767225601350, 1767225601060);
insert into "outbox" values (4, 'reply:019b76da-abe8-7372-a633-8a5231320d37', 'webhook', 'bundle:webhook', 'ada', '427f8c7d6b5f3194bfd26a672bfba9831f72ff5dd74085d0ed59277bd98fda18', '2cfcc7a500606815.ww5g-Xy-mmST5gHvL3wp0vEVXIOxt5QuV_Crfyca9pJFi8P3v44rEWDxigMUP_XSfYM0iW3LmVevp8mC2zDd5vrxckq5Wv2XSIVQ2OInQjbZ0IOp-jkaqst_0mH3xjq9579Nf5dGn7TdawNKXEbOLUrCwo33r8BNQJHjlp-t8Si5o2pxDcjmH2bjzmLXzkKvf68qG7DR1CY_GGddwi9c19ue-Z-aJkgGdjf5sx5_uC4P-C4R9IRp-WH38ISH7VTUmJhMTtth9kGTmwykEF-GThJp-mQKmRl6LvIVt-KROLNruEYhVvmkfCLMPRvXNQX3gfJy5fOypRldDZ92_j8743FYE1rl_peHNNuDJkfHb8U_EMTREbTjLWEN15zHUTg8TwwkyBphQp_7VTjQeIK9ouiTrhOq83LMYYDuSMm-Wp4SHs9O9F_QCYiLV8LZ37cRjWB58Rm_8Ueoib_-ilRZRbzj5uJUiZkXYuNykleF7GPFZToDWgA6VNB3nFopLaqrefw1COhNhYdoKoP1dT1427X8qRcTg5QckdU5atSHLyFT-WO7-zevNJQnY_pGnXNJtbAixEqz9cleXHjeLHUK81Y46JiIV54ninxczpchKiTW-R9zK4dBbI-gx-9QOJS6bbAvYpy3GQq29UpgIVmCGG3vshJtANNvQma5m4_BwYHrwAkNm80z2gL5o-ffpxPCbGVs5ZD8Ei20sE-_HQ9ZMefz7akNliTJV5f_HGVx-uX_srZq6CpQwdVB1wEJj90pVKZsuf-aoPZ2tsomsLaAssZ8R2s8ehZpDXF2XjJYwoED3OwjAJoxdzifz30f1mTvkpDDA9tn9Xd_ozF7kfM6yIMoRosPZAExgFmGoJQEGz4GZphSB9Sz1gAEl-oIhAI8TnZWqJ9nGpyrhO3YjJh8Te-rvN2eK7fUYWQz0GZk', 1, 1, 1, 1, 'delivered', '{"digest":"sha256:41639a5c9728e96c6dc2202cf2484f033a53c81caf7632498a59f262af6da5b9","checkpoint":{"version":1,"data":"sent"},"refs":["019b76da-abe8-7372-a633-8a5231320d37"],"atEnd":true}', 0, null, '9f893df8-f0b9-4956-918c-649b43656b0c', 1767225601350, 1767225601100);
insert into "outbox" values (5, 'delivery:d409e32e423bdba99214757d8f3d0e73fdca144625b5caeb315545019283903b', 'webhook', 'bundle:webhook', 'ada', '427f8c7d6b5f3194bfd26a672bfba9831f72ff5dd74085d0ed59277bd98fda18', '2cfcc7a500606815.1GUyt70aNtk_qlul5Y4IIYBRZ3W8fDUd9HxaOibYXnm6444BygsUvyf3IZSdQn6dapQxcU80ysY27ns_uFdCsM2tCrc8-1ciw6WvxzwLWRpLlkMRcfDH0-QgRLqKog90RqMD9DRB2LTTIrZyhhEnpU9xMa5FyaFIAeiqDYu22hLaeWithqKje-ZXezDofd2CNdIlqq54w6RlYqF8MTMiNZ8FM3UY9e1Jw65olQpZoQsL12gpn6ihbA', 1, 1, 1, 0, 'failed', '{"digest":"sha256:41639a5c9728e96c6dc2202cf2484f033a53c81caf7632498a59f262af6da5b9","parts":0,"pieces":0,"refs":[],"atEnd":true}', 0, 'The vendor answered 400.', 'fa9e0ee2-5b6e-42ae-83de-040ff98553b6', 1767225601120, 1767225601120);
insert into "outbox" values (6, 'reply:019b76da-ac74-7b2d-9d2e-dbdac868aa66', 'webhook', 'bundle:webhook', 'di', '48140939d75dc8178d09ee0a4f65d262d718568695cf67b93eadf03696fbbb37', '2cfcc7a500606815.Iu6hiiUPMuZrDa8YqVwaDAn-PMKB17zGizvEtLM894FwQgfDcX-GWqzWzCGBP3gp-wDEEEyNMY9cIzGiM51_L9wZJa9xoR--JNSacUQKQLEGLWGRHCzQDJB3YnRq6u1mDJLu-lwGhr7ZGu41NOakJAnupN0LdRRetmiLIZvYpdwLJEqWdX1NEJXsAq_86lxqId55Gk38yXvnAUkPupfD1ERUO92XIpHUDu0Crs52dgu1UipxwoFORqIXRg-7RKKFHeEeW3PkAujaVngz5v9baldpOcAXUYW18v496An5hqxvXiwQMLEURxQlU5mjg2SXMWsqzesqqugoEg4MzihdO8K9Z0pAs1UDk8Lj0gRXRz7fFw6pWSPy5a1UzDfLOetcvZ4y1iCAT7hVOv4UJvRKyNDzG55BH5AUV9MWrpPhAJG8k1RqBcVXhFmvaeucT5dDf6n6y0P8NhldXc2F4nAUQxRSjZUvCDMUhebsphfZikObxOshlAq5kwSW-tp03pXNocjw9TRAVJuar2pv7KspCK-_1bTD3XGjadFBoKfiglaRsVcr1knlUpj3TDPv5yi3rXNyp6w_u9dRlC8E03VBQHshup8l-5h6SKiXEvGT-2Dt4qp7OsNlnjgxgXV9-JS4QUXjcNSx', 1, 1, 1, 0, 'queued', '{"digest":"sha256:41639a5c9728e96c6dc2202cf2484f033a53c81caf7632498a59f262af6da5b9","refs":[],"atEnd":true,"doubt":false}', 1, 'The vendor answered 429.', '292e2f5b-fca4-414d-911a-c06aba74a731', 1767225631160, 1767225601140);
insert into "outbox" values (7, 'delivery:369762c71e42867e5bad7bbb8d36f6f96aed66ed748ec154be580cf1af402c16', 'webhook', 'bundle:webhook', 'ada', '427f8c7d6b5f3194bfd26a672bfba9831f72ff5dd74085d0ed59277bd98fda18', '2cfcc7a500606815.hVgMlFon4kIgWI-Y01qRz_vHC2n3l1HA0BKM021Gjifvpox8J53PWBk4nbyrzjYiKUQ5czXSE9T2V0ZNKibvoum9VCMt-rLclCvwyhj_oFc_sOslkOCV13OuWQXSSdta5bSMFhVWX_H9yg6Dvr4H4JqdxQITd7qEQZlKoosdzqjksL1JDN9PD1qgLFI_5a6WsbqOXv3gKbFhpwIqolkdN_P5vjN6Xund0_X9gKVNcrlsj2_ZMQDOFQ', 1, 1, 1, 0, 'queued', '{}', 0, null, null, 0, 1767225601160);
CREATE INDEX "outbox_lanes" on "outbox" ("state", "lane", "id");
CREATE INDEX "outbox_age" on "outbox" ("state", "created_at");
