"""The retained messages that describe a product to Home Assistant. No I/O."""

import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass

from tantalus import __version__
from tantalus.domain.verdicts import Grade
from tantalus.words import Phrase

ONLINE, OFFLINE = "online", "offline"
_PLATFORMS = {"price": "sensor", "stock": "binary_sensor", "verdict": "sensor"}
_GRADES = [grade for grade in Grade if grade is not Grade.NO_PRICE]
# JSON's null is rendered as "None", which Home Assistant takes for unknown.
_TEMPLATES = {
    "price": "{{ value_json.price }}",
    "stock": "{{ 'ON' if value_json.in_stock else 'OFF' }}",
    "verdict": "{{ value_json.verdict }}",
}


@dataclass(frozen=True, slots=True, kw_only=True)
class ProductState:
    """Published as it is, so its fields are public."""

    name: str
    in_stock: bool
    price: float | None
    currency: str
    postage_known: bool
    verdict: str | None
    usual: float | None
    lowest: float | None
    shop: str
    url: str


@dataclass(frozen=True, slots=True)
class Topics:
    name: str
    discovery_prefix: str

    @property
    def status(self) -> str:
        return f"{self.name}/status"

    def state(self, product_id: str) -> str:
        return f"{self.name}/{product_id}/state"

    def product_in(self, state_topic: str) -> str:
        return state_topic.split("/")[1]

    def all_of(self, product_id: str) -> list[str]:
        """In the order in which to remove them: the state last, since it is by that that leftovers are found."""
        configs = [self._config(product_id, entity) for entity in _PLATFORMS]
        return [*configs, self._availability(product_id), self.state(product_id)]

    def messages(
        self, product_id: str, state: ProductState, *, is_fresh: bool, language: str, app_url: str
    ) -> dict[str, str]:
        """In the order in which to send them, so that an old value is never shown as available."""
        values, availability = {self.state(product_id): json.dumps(asdict(state))}, self._availability(product_id)
        values = values | {availability: ONLINE} if is_fresh else {availability: OFFLINE} | values
        device = {"identifiers": [f"{self.name}_{product_id}"], "name": state.name, "manufacturer": "Tantalus"}
        if app_url:
            device["configuration_url"] = f"{app_url}/#/product/{product_id}"
        money = {"device_class": "monetary", "unit_of_measurement": state.currency} if state.currency else {}
        particulars: dict[str, Mapping[str, object]] = {
            "price": money | {"json_attributes_topic": self.state(product_id)},
            "stock": {"icon": "mdi:package-variant-closed"},
            "verdict": {"icon": "mdi:scale-balance", "device_class": "enum", "options": _GRADES},
        }
        for entity, particular in particulars.items():
            config = {
                "name": Phrase(f"mqtt.entity_{entity}").in_language(language),
                "unique_id": f"{self.name}_{product_id}_{entity}",
                "state_topic": self.state(product_id),
                "value_template": _TEMPLATES[entity],
                "availability": [{"topic": self.status}, {"topic": availability}],
                "availability_mode": "all",
                "device": device,
                "origin": {"name": "Tantalus", "sw_version": __version__},
            }
            values[self._config(product_id, entity)] = json.dumps({**config, **particular})
        return values

    def _availability(self, product_id: str) -> str:
        return f"{self.name}/{product_id}/availability"

    def _config(self, product_id: str, entity: str) -> str:
        return f"{self.discovery_prefix}/{_PLATFORMS[entity]}/{self.name}/{product_id}_{entity}/config"
