"""The features that the daemon has."""

from tantalus.api.feature import Attach
from tantalus.daemon import wiring as shared
from tantalus.daemon.dormant import Dormant
from tantalus.features.app import wiring as app
from tantalus.features.bought import wiring as bought
from tantalus.features.catalogue import settings as catalogue
from tantalus.features.everyday import wiring as everyday
from tantalus.features.extension import wiring as extension
from tantalus.features.family import wiring as family
from tantalus.features.lists import wiring as lists
from tantalus.features.machines import wiring as machines
from tantalus.features.mail import settings as mail
from tantalus.features.people import wiring as people
from tantalus.features.presets import wiring as presets
from tantalus.features.prices import wiring as prices
from tantalus.features.secondhand import settings as secondhand
from tantalus.features.shopper import settings as shopper
from tantalus.features.upkeep import wiring as upkeep
from tantalus.v1.mail_pb2 import MAIL_STATE_NOT_CONFIGURED, MailStatus
from tantalus.v1.system_pb2 import GetStatusResponse

FEATURES: tuple[Attach, ...] = (
    shared.attach_watching,
    shared.attach_browser,
    app.attach,
    people.attach,
    prices.attach,
    extension.attach,
    family.attach,
    everyday.attach,
    machines.attach,
    upkeep.attach,
    presets.attach,
    lists.attach,
    bought.attach,
)

DORMANT = (
    Dormant("catalogue", ["StoreService"], catalogue.SETTINGS),
    Dormant("diagnosis", ["DiagnosisService"], needs=["secondhand", "radar", "catalogue", "shopper"]),
    Dormant("discovery", ["DiscoveryService"]),
    Dormant("information", ["NewsService"]),
    Dormant(
        "mail",
        ["MailService"],
        mail.SETTINGS,
        mail.SECRETS,
        is_set_up=lambda parts: parts.hub.is_up or mail.is_set_up(parts.settings(), parts.variables),
        status=GetStatusResponse(
            mail=MailStatus(enabled=True, source="auto", state=MAIL_STATE_NOT_CONFIGURED, library={})
        ),
    ),
    Dormant("radar", ["RadarService"], status=GetStatusResponse(radar={})),
    Dormant("secondhand", ["SecondhandService", "MarketService"], secondhand.SETTINGS, secondhand.SECRETS),
    Dormant("shopper", ["ShopperService"], shopper.SETTINGS, shopper.SECRETS),
)
