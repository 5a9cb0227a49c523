"""The feature's settings."""

from tantalus.domain.settings import Definition, one_of

SETTINGS = {"notify.via": Definition("auto", one_of("auto", "hub", "own"), admin_only=True)}
