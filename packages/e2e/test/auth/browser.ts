/** Logs in to oidc-provider and consents as a browser would, up to the redirect that leaves the provider. */
export async function agree(page: URL): Promise<string> {
  const jar = new Map<string, string>();
  let url = page;
  let body: URLSearchParams | undefined;
  while (url.origin === page.origin) {
    const headers = { cookie: [...jar.values()].join("; ") };
    const reply = await fetch(url, {
      redirect: "manual",
      headers,
      ...(body && { method: "POST", body }),
    });
    for (const cookie of reply.headers.getSetCookie())
      jar.set(cookie.split("=")[0]!, cookie.split(";")[0]!);
    const text = await reply.text();
    if (reply.status >= 400) throw new Error(text);
    const prompt = /name="prompt" value="(\w+)"/.exec(text)?.[1];
    body = prompt ? new URLSearchParams({ prompt, login: "ada", password: "any" }) : undefined;
    url = new URL(reply.headers.get("location") ?? url, url);
  }
  return url.href;
}
