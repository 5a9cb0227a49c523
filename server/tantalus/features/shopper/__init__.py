"""The shopper: from a few words to one product, by the unit price that matters."""
