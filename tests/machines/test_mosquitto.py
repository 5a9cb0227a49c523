"""Against a real broker. `make test-slow` installs Mosquitto where it can."""

import asyncio
import json
import os
import shutil
import socket
import subprocess
from contextlib import asynccontextmanager, closing, suppress
from getpass import getuser

import pytest
from paho.mqtt.client import Client
from paho.mqtt.enums import CallbackAPIVersion

from tests.people.scene import Member
from tests.support.pages import OUT, product_page
from tests.support.world import KETTLE, eventually

MOSQUITTO = shutil.which("mosquitto", path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")
pytestmark = [pytest.mark.slow, pytest.mark.skipif(not MOSQUITTO, reason="needs Mosquitto")]


@pytest.fixture
def port():
    with socket.create_server(("127.0.0.1", 0)) as free:
        return free.getsockname()[1]


@asynccontextmanager
async def mosquitto(folder, port, *, password=""):
    def listens():
        with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
            return True

    config = folder / "mosquitto.conf"
    access = f"password_file {folder}/users" if password else "allow_anonymous true"
    config.write_text(f"listener {port} 127.0.0.1\n{access}\nuser {getuser()}\nlog_dest none\n")
    if password:
        subprocess.run(["mosquitto_passwd", "-c", "-b", folder / "users", "house", password], check=True)
    process = await asyncio.create_subprocess_exec(MOSQUITTO, "-c", config)
    try:
        await eventually(listens)
        yield
    finally:
        process.kill()
        await process.wait()


class Listener:
    """Holds what Home Assistant would."""

    def __init__(self, world, port):
        self.world, self.topics = world, {}
        self._client = client = Client(CallbackAPIVersion.VERSION2)
        client.on_message = lambda _, __, message: self.topics.update({message.topic: message.payload.decode()})
        client.connect("127.0.0.1", port)
        client.subscribe("#")
        client.loop_start()

    def close(self):
        self._client.disconnect()
        self._client.loop_stop()

    async def hears(self, topic, part):
        """Runs the daemon's jobs until then. An empty `part` waits for the topic's removal."""

        async def has_heard():
            await self.world.advance()
            return part in self.topics.get(topic, "") if part else self.topics.get(topic) == ""

        await eventually(has_heard)
        return self.topics[topic]


async def test_products_are_announced_kept_up_to_date_and_removed(world, web, tmp_path, port):
    ana, _ = await Member.join(world, "Ana"), await Member.join(world, "Luis")
    web.serve("https://shop.example/p/scarf", product_page("20.00", name="Scarf"))
    await ana.watch("https://shop.example/p/scarf", present_for=["Luis"])
    kettle = (await world.target(await world.watch(product_page("60.00"))))["watcher_id"]
    state, availability = f"tantalus/{kettle}/state", f"tantalus/{kettle}/availability"
    price = f"homeassistant/sensor/tantalus/{kettle}_price/config"
    await world.call("settings_set", values={"mqtt.url": f"127.0.0.1:{port}"})

    async with mosquitto(tmp_path, port):
        with closing(Listener(world, port)) as home:
            await home.hears("tantalus/status", "online")
            config, shown = json.loads(home.topics[price]), json.loads(home.topics[state])
            assert (config["state_topic"], config["unit_of_measurement"]) == (state, "EUR")
            assert [home.topics[each["topic"]] for each in config["availability"]] == ["online", "online"]
            assert (shown["price"], shown["in_stock"], shown["verdict"]) == (60, True, "too_early")
            assert shown["verdict"] in json.loads(home.topics[price.replace("_price", "_verdict")])["options"]
            assert len(home.topics) == 6
            assert "Scarf" not in str(home.topics)

            await world.show(product_page("60.00", OUT))
            await home.hears(state, '"in_stock": false, "price": null')
            await world.show("", status=500)
            await home.hears(availability, "offline")

    async with mosquitto(tmp_path, port):  # it has forgotten everything
        with closing(Listener(world, port)) as home:
            await home.hears("tantalus/status", "online")
            await world.stop()
            await eventually(lambda: home.topics["tantalus/status"] == "offline")
            await world.start()
            await world.call("watcher_delete", id=kettle, confirm=True)  # before this run has published it
            await home.hears(state, "")
            assert [topic for topic, payload in home.topics.items() if payload] == ["tantalus/status"]


async def test_a_login_is_asked_for_and_an_mqtt_channel_delivers(world, web, tmp_path, port):
    async def is_connected():
        await world.advance()
        return (await world.rpc("MachineService/GetMachineStatus")).get("mqttConnected")

    async def is_warned():
        await world.advance()
        return "refuses the connection" in str((await world.call("tantalus_status"))["warnings"])

    async with mosquitto(tmp_path, port, password="sésamo"):
        await world.call("settings_set", values={"mqtt.url": f"mqtt://127.0.0.1:{port}"})
        await eventually(is_warned)
        await world.call("secret_set", name="MQTT_USER", value="house")
        await world.call("secret_set", name="MQTT_PASSWORD", value="sésamo")
        await eventually(is_connected)
        assert not await is_warned()
        await world.call("settings_set", values={"mqtt.url": ""})
        assert not await is_connected()

    async with mosquitto(tmp_path, port):
        with closing(Listener(world, port)) as home:
            await world.call("channel_set", name="house", url=f"mqtt://127.0.0.1:{port}/alerts")
            await world.watch(product_page("60.00", OUT))
            await world.show(product_page("45.00"))
            await home.hears("alerts", KETTLE)
