import { List } from "lucide";
import { words } from "../lib/i18n";
import { Empty } from "../ui/feedback";

const t = words("app.list_filter");

export function NothingOnList() {
  return <Empty icon={List} tone="neutral" title={t.nothing} />;
}
