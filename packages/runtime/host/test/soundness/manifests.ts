import fc from "fast-check";
import type { Json, JsonObject } from "@mortise/surfaces";

// Every pool is small, so that generated rules overlap and a fixed set of probes tells them apart.
export const HOSTS = ["a.acme.example", "b.acme.example", "other.example"];
export const HANDLES = ["first_key", "second_key"];

const pick = <Value extends Json>(...values: Value[]): fc.Arbitrary<Value> =>
  fc.constantFrom(...values);
const some = (...values: Json[]): fc.Arbitrary<Json[]> => fc.subarray(values, { minLength: 1 });

function table(
  required: Record<string, fc.Arbitrary<Json>>,
  optional: Record<string, fc.Arbitrary<Json>> = {},
): fc.Arbitrary<JsonObject> {
  const requiredKeys = Object.keys(required);
  return fc.record({ ...required, ...optional }, { requiredKeys, noNullPrototype: true });
}

// The placements of one group take the same place in a request.
const PLACES: Json[][] = [
  [{ type: "header", name: "x-api-key" }],
  [
    { type: "header", name: "authorization", prefix: "Bearer " },
    { type: "basic", username: "robot" },
  ],
  [{ type: "query_param", name: "key" }],
];
const injection = pick(...PLACES.flat());

const credential = (handle: string, host: string, at = injection): fc.Arbitrary<JsonObject> =>
  table(
    {
      handle: pick(handle),
      vendor: pick("acme"),
      audience: pick({ scheme: "https", host }),
      injection: at,
    },
    { required: fc.boolean() },
  );

/** The rules let two credentials share a host or a place, but not both. */
const twoCredentials = fc
  .tuple(pick(...HOSTS), pick(...HOSTS), pick(...PLACES))
  .chain(([host, otherHost, place]) => {
    const free = PLACES.filter((other) => host !== otherHost || other !== place);
    return fc.tuple(
      credential("first_key", host, pick(...place)),
      credential("second_key", otherHost, pick(...free.flat())),
    );
  });

const target = table(
  { host_pattern: pick(...HOSTS, "*.acme.example", "*") },
  { scheme: pick("https", "http"), port: pick(443, 8443) },
);

const inputSchema = table(
  {
    type: pick("object"),
    required: pick(["id"], ["id", "state"]),
    properties: table(
      {
        id: table({ type: pick("string") }, { maxLength: pick(1, 5), description: pick("Which.") }),
        state: table({ enum: some("open", "closed") }),
      },
      {
        days: table(
          { type: pick("integer", "number") },
          { minimum: pick(1, 5), maximum: pick(5, 100), default: pick(5) },
        ),
      },
    ),
  },
  { additionalProperties: pick(false) },
);

const gate = pick("ask_always", "gated_unless_granted", "ungated", "forbidden");

const toolKeys = {
  description: pick("Does a thing."),
  effects: pick<string[]>([], ["financial"], ["read_filesystem"]).map((more) =>
    ["network", "use_secret", "external_write", more].flat(),
  ),
  default_permission: pick("allow", "allow", "ask", "ask", "deny"),
  input_schema: inputSchema,
};

const optionalToolKeys = {
  visibility: pick("model", "model", "api"),
  origin_gate_matrix: table({ loop_run: gate }, { product: gate }),
  network_targets: fc.uniqueArray(target, { maxLength: 2, selector: (item) => item.host_pattern }),
  max_egress_bytes: pick(5, 100),
  destinations: pick(["{id}"], ["{id}", "{state}"], ["{state}"]),
};

const codedTool = table(
  {
    id: pick("acme.coded"),
    ...toolKeys,
    credentials: twoCredentials,
  },
  optionalToolKeys,
);

const httpTool = fc
  .tuple(pick(...HOSTS), pick("GET", "POST"), pick("/v1/{id}", "/v1/{+id}"))
  .chain(([host, method, path]) =>
    table(
      {
        id: pick("acme.request"),
        ...toolKeys,
        http: table({ method: pick(method), url: pick(`https://${host}${path}`) }),
        credentials: fc.tuple(credential("first_key", host)),
      },
      optionalToolKeys,
    ),
  );

const egress = table(
  {
    host: pick("a.acme.example", "a.acme.example", "other.example"),
    methods: some("get", "post"),
    credential_handle: pick("bot_token", "app_token"),
  },
  {
    paths: some("/v1/a", "/v1/a/b"),
    path_prefixes: some("/v1/", "/v1/a/"),
    injection,
    request_body_limit_bytes: pick(5, 100),
    response_body_limit_bytes: pick(5, 100),
  },
);

const secretField = (handle: string): JsonObject => ({ handle, label: "A secret", secret: true });

/** Native manifests, as data, with a coded tool, an `http` tool and a channel. */
export const manifests: fc.Arbitrary<JsonObject> = fc
  .tuple(codedTool, httpTool, fc.array(egress, { minLength: 2, maxLength: 3 }))
  .map(([coded, request, entries]) => ({
    schema_version: "mortise.extension.v1",
    id: "acme",
    name: "Acme",
    version: "1.0.0",
    description: "A desk.",
    runtime: { kind: "script", module: "main.js" },
    tools: [coded, request],
    auth: {
      acme: {
        method: "api_key",
        display_name: "Acme keys",
        fields: HANDLES.map((handle) => ({ handle, label: "A key" })),
      },
    },
    admin_configuration: {
      group_id: "vendor.acme",
      display_name: "Acme setup",
      fields: ["bot_token", "app_token"].map(secretField),
    },
    channel: {
      id: "chat",
      display_name: "Acme chat",
      conversation_model: "continuous",
      reply: { transport: "message" },
      egress: entries,
    },
  }));
