"""The features that the daemon has."""

from tantalus.api.feature import Attach
from tantalus.daemon import wiring as shared
from tantalus.features.app import wiring as app
from tantalus.features.bought import wiring as bought
from tantalus.features.catalogue import wiring as catalogue
from tantalus.features.diagnosis import wiring as diagnosis
from tantalus.features.discovery import wiring as discovery
from tantalus.features.everyday import wiring as everyday
from tantalus.features.extension import wiring as extension
from tantalus.features.family import wiring as family
from tantalus.features.information import wiring as information
from tantalus.features.lists import wiring as lists
from tantalus.features.machines import wiring as machines
from tantalus.features.mail import wiring as mail
from tantalus.features.people import wiring as people
from tantalus.features.presets import wiring as presets
from tantalus.features.prices import wiring as prices
from tantalus.features.radar import wiring as radar
from tantalus.features.secondhand import wiring as secondhand
from tantalus.features.shopper import wiring as shopper
from tantalus.features.upkeep import wiring as upkeep

FEATURES: tuple[Attach, ...] = (
    shared.attach_watching,
    shared.attach_browser,
    app.attach,
    people.attach,
    prices.attach,
    extension.attach,
    family.attach,
    secondhand.attach,
    radar.attach,
    information.attach,
    mail.attach,
    catalogue.attach,
    discovery.attach,
    shopper.attach,
    everyday.attach,
    machines.attach,
    upkeep.attach,
    diagnosis.attach,
    presets.attach,
    lists.attach,
    bought.attach,
)
