import { Plus } from "lucide";
import { canWrite } from "../../api/session";
import { IconLink } from "../../ui/button";
import { Page } from "../../ui/page";
import { Stories } from "./stories";
import { t } from "./strings";

export default function AllStories() {
  const actions = canWrite() && <IconLink icon={Plus} label={t.follow} to="/stories/new" />;
  return (
    <Page title={t.title} parent="/explore" actions={actions}>
      <Stories />
    </Page>
  );
}
