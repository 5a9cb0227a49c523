"""Second-hand: searching marketplaces, scoring listings and watching for finds."""
