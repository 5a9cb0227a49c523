from collections.abc import Mapping
from dataclasses import dataclass

from tantalus.alerts.recorder import Recorder
from tantalus.api.convert import build
from tantalus.core import verdicts
from tantalus.core import wishes as wishing
from tantalus.core.discarding import kept_watcher
from tantalus.core.people import act_as
from tantalus.core.wishlist_pages import with_items
from tantalus.domain.access import Token
from tantalus.domain.clock import Clock
from tantalus.domain.people import viewer
from tantalus.domain.verdicts import Verdict
from tantalus.domain.watching import Watcher
from tantalus.store import lists, people, targets, watchers, wishes, wishlist_items
from tantalus.store.database import Store, Tx
from tantalus.v1 import lists_pb2 as pb


@dataclass(frozen=True, slots=True)
class ListService:
    store: Store
    recorder: Recorder
    clock: Clock

    async def list_lists(self, request: pb.ListListsRequest, caller: Token) -> pb.ListListsResponse:
        return build(pb.ListListsResponse, lists=await self.store.read(lists.every))

    async def change_lists(self, request: pb.ChangeListsRequest, caller: Token) -> pb.ChangeListsResponse:
        def change(tx: Tx) -> None:
            ids = with_items(tx, (kept_watcher(tx, each).id for each in request.watcher_ids))
            lists.take_off(tx, ids, request.remove)
            lists.put(tx, ids, request.add)

        await self.store.write(change)
        return build(pb.ChangeListsResponse, lists=await self.store.read(lists.every))

    async def rename_list(self, request: pb.RenameListRequest, caller: Token) -> pb.RenameListResponse:
        def rename(tx: Tx) -> None:
            lists.rename(tx, request.name, request.new_name)
            wishlist_items.rename_list(tx, request.name, request.new_name)

        await self.store.write(rename)
        return build(pb.RenameListResponse, lists=await self.store.read(lists.every))

    async def list_wishes(self, request: pb.ListWishesRequest, caller: Token) -> pb.ListWishesResponse:
        return await self.store.read(self._wishes, request.watcher_id)

    async def set_wish(self, request: pb.SetWishRequest, caller: Token) -> pb.SetWishResponse:
        await act_as(self.store, caller, request.person, ())
        await self.store.write(wishing.wish_for, request.watcher_id, withdraw=request.withdraw)
        return pb.SetWishResponse()

    async def claim_wish(self, request: pb.ClaimWishRequest, caller: Token) -> pb.ClaimWishResponse:
        await act_as(self.store, caller, request.person, ())
        if request.withdraw:
            present_id = await self.store.write(wishing.withdraw_claim, self.recorder, request.watcher_id, self.clock())
        else:
            present_id = (await self.store.write(wishing.claim, request.watcher_id, self.clock())).id
        return pb.ClaimWishResponse(present_id=present_id)

    def _wishes(self, tx: Tx, only: str) -> pb.ListWishesResponse:
        names = {person.id: person.name for person in people.everyone(tx)}
        only = only and (wishes.answered_by(tx, only) or only)
        wishers = {each: person_id for each, person_id in wishes.wishers(tx).items() if only in ("", each)}
        wished, judged = watchers.by_ids(tx, wishers), verdicts.of_watchers(tx, wishers, self.clock())
        return pb.ListWishesResponse(
            wishes=[
                self._wish(tx, wished[each], person_id, names, judged.get(each))
                for each, person_id in wishers.items()
                if not wished[each].config.status and (only or not wishlist_items.watchers_from(tx, each))
            ],
            can_wish=viewer.get().person_id is not None and len(names) > 1,
        )

    def _wish(
        self, tx: Tx, watcher: Watcher, person_id: str, names: Mapping[str, str], verdict: Verdict | None
    ) -> pb.PersonsWish:
        me, present_id = viewer.get().person_id, wishes.present_for(tx, watcher.id)
        giver_id = present_id and people.audience(tx, present_id).owner_id
        return build(
            pb.PersonsWish,
            watcher_id=watcher.id,
            name=watcher.name,
            person_id=person_id,
            person=names[person_id],
            mine=person_id == me,
            image=targets.picture_of(tx, watcher.id),
            price=verdict and verdict.price,
            currency=verdict and verdict.currency,
            present_id=present_id,
            claimed_by=names.get(giver_id or ""),
            claimed_by_me=bool(present_id and me) and giver_id in (me, None),
            bought=bool(present_id and watchers.get(tx, present_id).config.status),
        )
