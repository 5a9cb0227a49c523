"""A paired phone, and a push service that decrypts what it is sent."""

import json
import os
from base64 import b64encode

import http_ece
from aiohttp import web
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from tests.support.world import ToolError


async def pairing_code(daemon, **link):
    return (await daemon.rpc("DeviceService/CreatePairingLink", **link))["url"].partition("code=")[2]


class Phone:
    """Calls RPCs with its cookie alone."""

    def __init__(self, daemon, cookie):
        self.daemon, self.cookie = daemon, cookie
        self.headers = {"Cookie": f"{cookie.key}={cookie.value}"}

    @classmethod
    async def paired(cls, daemon, name="Phone", *, code=None, headers=None, **link):
        body = {"code": code or await pairing_code(daemon, **link), "name": name}
        async with daemon.http.post(f"{daemon.url}/api/pair", json=body, headers=headers) as reply:
            if reply.status != 200:
                raise ToolError(reply.status, await reply.json())
            return cls(daemon, *reply.cookies.values())

    async def rpc(self, method, /, *, headers=None, **fields):
        # A restarted test daemon has another port, and the cookie is named after that.
        cookie = {"Cookie": f"tantalus-{self.daemon.url.rpartition(':')[2]}={self.cookie.value}"}
        url = f"{self.daemon.url}/tantalus.v1.{method}"
        async with self.daemon.http.post(url, json=fields, headers=cookie | (headers or {})) as reply:
            if reply.status != 200:
                raise ToolError(reply.status, await reply.json())
            return await reply.json()

    async def device(self):
        return (await self.rpc("DeviceService/GetDevice"))["device"]


class PushService:
    """One browser's subscription, at a stand-in for its vendor's service."""

    def __init__(self, stand_in, name="one"):
        self.endpoint = f"https://push.example/send/{name}"
        self.status = 201
        self.pushes, self.headers = [], []
        self._key, self._auth = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        stand_in.serve(self.endpoint, self._receive)

    @property
    def subscription(self):
        """The fields of SubscribePush."""
        public = self._key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        return {"endpoint": self.endpoint, "p256dh": b64encode(public).decode(), "auth": b64encode(self._auth).decode()}

    @property
    def titles(self):
        return [push["title"] for push in self.pushes]

    async def _receive(self, request):
        body = await request.read()
        if len(body) > 4096:
            return web.Response(status=413)
        if self.status == 201:
            self.headers.append(request.headers)
            self.pushes.append(json.loads(http_ece.decrypt(body, private_key=self._key, auth_secret=self._auth)))
        return web.Response(status=self.status)
