import { replace, withQuery } from "../lib/router";

/** The share sheet and the bookmarklet open the app with a query. Apps differ in which part holds the link. */
export function receiveShare() {
  const shared = new URLSearchParams(location.search);
  const text = [...new Set(["title", "text", "url"].map((part) => shared.get(part)))].filter(Boolean).join("\n");
  if (text) replace(withQuery("/add", { text }));
}
