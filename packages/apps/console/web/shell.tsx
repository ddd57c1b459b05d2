import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { read, serveCommand, type Approval, type Session } from "./data/api.js";
import { href, route } from "./data/route.js";
import { saveSecret } from "./data/session.js";
import { useStore } from "./data/store.js";
import { SessionPage } from "./pages/activity/session.js";
import { RulesPage } from "./pages/rules/page.js";
import { useAction } from "./ui/use-action.js";
import { useQuery, type Query } from "./data/use-query.js";
import { ActivityPage } from "./pages/activity/page.js";
import { ClientsPage } from "./pages/clients/page.js";
import { DeliveriesPage } from "./pages/deliveries.js";
import { ExtensionPage } from "./pages/extension/page.js";
import { ExtensionsPage } from "./pages/extensions/page.js";
import { InboxPage } from "./pages/inbox.js";
import { ToolsPage } from "./pages/tools/page.js";
import { ToolPage } from "./pages/tools/tool-page.js";
import { Boundary } from "./ui/boundary.js";
import { Button } from "./ui/button.js";
import { Icon } from "./ui/icon.js";
import { Page } from "./ui/page.js";
import { Empty, Failure, Loaded } from "./ui/states.js";
import { Toast } from "./ui/toast.js";

const INBOX_EVERY_MS = 1_500;
const SESSION_EVERY_MS = 30_000;

const PAGES = [
  ["extensions", "Extensions"],
  ["tools", "Tools"],
  ["rules", "Rules"],
  ["inbox", "Inbox"],
  ["activity", "Activity"],
  ["deliveries", "Deliveries"],
  ["clients", "Clients"],
] as const;

export function Shell(): VNode {
  const [page = "extensions", id, value] = useStore(route);
  const session = useQuery("session.get", {}, SESSION_EVERY_MS);
  const approvals = useQuery("approvals.list", {}, INBOX_EVERY_MS);
  const leaving = useAction();
  const waiting = approvals.data?.length ?? 0;
  const title = value ?? id ?? PAGES.find(([name]) => name === page)?.[1] ?? "Not found";
  useEffect(() => {
    document.title = `${waiting > 0 ? `(${waiting}) ` : ""}${title} · Mortise`;
  }, [title, waiting]);
  useEffect(() => serveCommand.set(session.data?.commands?.serve), [session.data]);

  const signOut = (): void =>
    leaving.run(() => read("session.close", {}).then(() => saveSecret(null)));
  return (
    <div class="shell">
      <header class="sidebar">
        <a class="brand" href={href()}>
          Mortise
        </a>
        <nav aria-label="Console">
          {PAGES.map(([name, label]) => (
            <a key={name} href={href(name)} aria-current={name === page ? "page" : undefined}>
              <Icon name={name} />
              {label}
              {name === "inbox" && waiting > 0 && <span class="tally">{waiting}</span>}
            </a>
          ))}
        </nav>
        <div class="whoami">
          <span class="muted grow">{session.data?.user}</span>
          <Button look="quiet" onClick={signOut}>
            Sign out
          </Button>
        </div>
      </header>
      <main>
        <Failure message={leaving.error} />
        {/* Once the session has loaded, its errors are hidden, because each page reports its own. */}
        <Loaded query={session.data ? { data: session.data } : session}>
          {(known) => (
            <Boundary key={`${page}/${id}/${value}`}>
              <Routed {...{ page, id, value, approvals }} session={known} />
            </Boundary>
          )}
        </Loaded>
      </main>
      <Toast />
    </div>
  );
}

interface RoutedProps {
  page: string;
  id: string | undefined;
  /** The third part of a route such as `#/activity/session/<value>`. */
  value: string | undefined;
  session: Session;
  approvals: Query<readonly Approval[]>;
}

function Routed({ page, id, value, session, approvals }: RoutedProps): VNode {
  switch (page) {
    case "extensions":
      return id ? (
        <ExtensionPage id={id} session={session} approvals={approvals.data ?? []} />
      ) : (
        <ExtensionsPage session={session} approvals={approvals.data ?? []} />
      );
    case "tools":
      return id ? <ToolPage id={id} /> : <ToolsPage />;
    case "inbox":
      return <InboxPage session={session} approvals={approvals} />;
    case "activity":
      if (value === undefined) return <ActivityPage initial={{ subject: id }} />;
      return id === "session" ? (
        <SessionPage id={value} />
      ) : (
        <ActivityPage initial={{ rule: value }} />
      );
    case "rules":
      return <RulesPage session={session} />;
    case "deliveries":
      return <DeliveriesPage session={session} />;
    case "clients":
      return <ClientsPage session={session} />;
    default:
      return (
        <Page title="Not found">
          <Empty icon="extensions" title="The console has no such page">
            Start again from <a href={href()}>your extensions</a>.
          </Empty>
        </Page>
      );
  }
}
