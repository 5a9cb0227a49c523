import { Download, Upload } from "lucide";
import { useState } from "preact/hooks";
import { useAction, useSubmit } from "../../api/action";
import { call } from "../../api/client";
import { canWrite } from "../../api/session";
import { type ImportConfigResponse, WatcherService } from "../../gen/tantalus/v1/watchers_pb";
import { download } from "../../lib/files";
import { Notice, Skeleton } from "../../ui/feedback";
import { Badge } from "../../ui/icon";
import { FormProblem, Page } from "../../ui/page";
import { Row, RowBody, Rows } from "../../ui/rows";
import { t } from "./strings";

export default function Transfer() {
  const [report, setReport] = useState<ImportConfigResponse>();
  const exporting = useAction(async () => {
    download("tantalus.json", "application/json", (await call(WatcherService.method.exportConfig, {})).document);
  });
  const importing = useSubmit(async (picker: HTMLInputElement) => {
    const data = await picker.files?.[0]?.text();
    picker.value = ""; // so that the same file can be picked again once it is mended
    setReport(undefined);
    if (data !== undefined) setReport(await call(WatcherService.method.importConfig, { data }));
  });
  return (
    <Page title={t.title} parent="/settings">
      <Rows>
        <Row start={<Badge icon={Download} />} title={t.export} detail={t.exportDetail} onClick={exporting.run} />
        {canWrite() && (
          <li>
            <label class="row">
              <RowBody start={<Badge icon={Upload} />} title={t.import} detail={t.importDetail} />
              <input
                class="covering"
                type="file"
                accept=".json,application/json"
                onChange={(event) => importing.run(event.currentTarget)}
              />
            </label>
          </li>
        )}
      </Rows>
      {importing.busy && <Skeleton />}
      <FormProblem problem={importing.problem} />
      {report && (
        <Notice
          tone={report.warnings.length ? "warn" : "good"}
          title={t.imported(report.created.length, report.updated.length)}
        >
          {report.warnings.map((warning) => (
            <p key={warning}>{warning}</p>
          ))}
        </Notice>
      )}
    </Page>
  );
}
