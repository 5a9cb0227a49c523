import io
from dataclasses import dataclass

from tantalus.api.convert import build, member
from tantalus.domain.access import Scope, Token
from tantalus.features.app.devices import Devices
from tantalus.features.app.pairing import Pairing
from tantalus.features.app.push import WebPush
from tantalus.features.app.values import Device
from tantalus.v1 import app_pb2 as pb
from tantalus.v1 import options_pb2
from tantalus.words import Phrase


@dataclass(frozen=True, slots=True)
class DeviceService:
    devices: Devices
    pairing: Pairing
    push: WebPush

    async def create_pairing_link(
        self, request: pb.CreatePairingLinkRequest, caller: Token
    ) -> pb.CreatePairingLinkResponse:
        scope = member(Scope, options_pb2.Scope, request.scope) if request.scope else None
        link = await self.pairing.create_link(caller.id, scope, request.origin, request.person)
        return build(pb.CreatePairingLinkResponse, link, qr_svg=_qr_svg(link.url))

    async def get_device(self, request: pb.GetDeviceRequest, caller: Token) -> pb.GetDeviceResponse:
        return pb.GetDeviceResponse(device=_view(self.devices.get(caller.id)), push_key=await self.push.public_key())

    async def list_devices(self, request: pb.ListDevicesRequest, caller: Token) -> pb.ListDevicesResponse:
        return pb.ListDevicesResponse(devices=map(_view, self.devices.all()))

    async def revoke_device(self, request: pb.RevokeDeviceRequest, caller: Token) -> pb.RevokeDeviceResponse:
        if request.id != caller.id:
            caller.require(Scope.ADMIN, Phrase("device.unpairing_another"))
        await self.devices.revoke(request.id)
        return pb.RevokeDeviceResponse()

    async def subscribe_push(self, request: pb.SubscribePushRequest, caller: Token) -> pb.SubscribePushResponse:
        await self.push.subscribe(caller.id, request.endpoint, request.p256dh, request.auth)
        return pb.SubscribePushResponse(device=_view(self.devices.get(caller.id)))

    async def unsubscribe_push(self, request: pb.UnsubscribePushRequest, caller: Token) -> pb.UnsubscribePushResponse:
        await self.devices.unsubscribe(caller.id)
        return pb.UnsubscribePushResponse()


def _view(device: Device) -> pb.Device:
    return build(pb.Device, device.token, push_channel=device.channel if device.subscription else "")


def _qr_svg(url: str) -> str:
    import segno

    document = io.BytesIO()
    segno.make_qr(url).save(document, kind="svg", light="#fff", omitsize=True, xmldecl=False)
    return document.getvalue().decode()
