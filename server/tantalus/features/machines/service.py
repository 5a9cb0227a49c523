from dataclasses import dataclass

from tantalus.api.convert import build
from tantalus.core.access import Access
from tantalus.domain.access import Token
from tantalus.features.machines.atom import LINK, AlertFeed
from tantalus.features.machines.publisher import Publisher
from tantalus.store.database import Store
from tantalus.v1 import machines_pb2 as pb


@dataclass(frozen=True, slots=True)
class MachineService:
    store: Store
    access: Access
    feed: AlertFeed
    publisher: Publisher

    async def get_machine_status(
        self, request: pb.GetMachineStatusRequest, caller: Token
    ) -> pb.GetMachineStatusResponse:
        return build(
            pb.GetMachineStatusResponse,
            has_feed_link=await self.store.read(LINK.exists),
            mqtt_connected=self.publisher.is_connected,
            mqtt_products=self.publisher.product_count,
            mqtt_problem=self.publisher.problem(),
        )

    async def create_feed_link(self, request: pb.CreateFeedLinkRequest, caller: Token) -> pb.CreateFeedLinkResponse:
        return pb.CreateFeedLinkResponse(url=self.feed.address(await LINK.renew(self.access)))

    async def revoke_feed_link(self, request: pb.RevokeFeedLinkRequest, caller: Token) -> pb.RevokeFeedLinkResponse:
        await LINK.revoke(self.access)
        return pb.RevokeFeedLinkResponse()
