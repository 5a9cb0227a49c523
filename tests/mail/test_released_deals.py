"""Format 0001 kept one verdict and one event for each deal."""

import json

from tantalus.store.migrate import migrate
from tests.store.save_released import RELEASED
from tests.store.test_released_stores import rows, unpacked


def test_a_deal_remembers_whom_it_was_told_to_or_passed_over_for(tmp_path):
    store = unpacked(RELEASED / "0001.db.gz", tmp_path / "store.db")
    migrate(store)
    told = {deal: json.loads(wishes) for deal, wishes in rows(store, "SELECT id, told FROM mail_deals")}
    assert told == {1: {}, 2: {"Clockwork Garden": ""}, 3: {}, 4: {}, 5: {"": "e38"}, 6: {"": "e39"}, 7: {}}
