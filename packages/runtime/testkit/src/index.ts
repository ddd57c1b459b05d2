export { fakeVendor } from "./vendor/fake-vendor.js";
export type { VendorFailure } from "./vendor/failures.js";
export type { VendorRequest } from "./vendor/request.js";
export type { VendorSocket } from "./vendor/socket.js";
export type { FakeVendor, RoutedRequest } from "./vendor/vendor.js";

export { testHost } from "./host/start.js";
export type { TestHost, TestHostOptions } from "./host/test-host.js";
export type { WebhookOptions } from "./host/webhook.js";
export { until } from "./until.js";

// A bundle's tests script an agent without depending on the host.
export type { Agent, Turn } from "@mortise/host";
