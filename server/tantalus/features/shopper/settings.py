"""The feature's settings."""

from tantalus.domain.settings import Definition, one_of, switch, whole_number
from tantalus.features.shopper.values import AMAZONS

SETTINGS = {
    "shopper.amazon": Definition("amazon.es", one_of(*AMAZONS)),
    "shopper.web_research": Definition("0", switch, admin_only=True),
    "shopper.apify.max_cents": Definition("50", whole_number(1, 2000), admin_only=True),
    "shopper.creators.tag": Definition(admin_only=True, is_private=True),
    "shopper.creators.version": Definition("3.2", one_of("3.1", "3.2", "3.3", "2.1", "2.2", "2.3"), admin_only=True),
}
SECRETS = {
    "APIFY_TOKEN": Definition(),
    "CREATORS_ID": Definition(),
    "CREATORS_SECRET": Definition(),
}
