"""Watches a page and prints its alerts, through restarts of the daemon: follow_events.py URL LIMIT"""

import sys

from tantalus.client import CallError, Client
from tantalus.v1.events_pb2 import EVENT_STATUS_CONFIRMED, EventType, StreamEventsRequest
from tantalus.v1.watchers_pb2 import WatchUrlRequest


def main(url: str, limit: str) -> None:
    with Client.local() as client:
        start = next(client.stream_events(StreamEventsRequest())).cursor  # before the first check can raise anything
        watcher = client.watch_url(WatchUrlRequest(url=url, below=limit)).watcher
        print(f"Watching {watcher.name}", flush=True)
        told = set()  # an event comes again whenever it changes
        for reply in client.follow_events(start):
            event = reply.event
            if event.watcher_id == watcher.id and event.status == EVENT_STATUS_CONFIRMED and event.id not in told:
                told.add(event.id)
                print(f"{EventType.Name(event.type)}: {event.price} {event.currency}", flush=True)


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    try:
        main(*sys.argv[1:])
    except CallError as error:
        sys.exit(f"{error.detail.message}. {error.detail.hint}")
