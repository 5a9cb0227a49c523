import { useEffect } from "preact/hooks";
import { call } from "../api/client";
import { AppService } from "../gen/tantalus/v1/app_pb";

/** Marks a watcher's alerts as read while its screen is open, and again when `latest` changes. */
export function useMarkRead(watcherId: string | undefined, latest: unknown) {
  useEffect(() => {
    // Offline, they simply stay unread.
    if (watcherId) call(AppService.method.markRead, { watcherId }).catch(() => undefined);
  }, [watcherId, latest]);
}
