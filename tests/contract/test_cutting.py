import json

import pytest

from tantalus.contract.cutting import MAX_RESULT_BYTES, cut_to_fit


def test_a_result_at_the_limit_is_left_alone():
    result = {"text": "x" * (MAX_RESULT_BYTES - len('{"text": ""}'))}
    assert cut_to_fit(dict(result)) == result


def test_the_largest_list_keeps_its_start_and_loses_its_page_token():
    rows = [f"{n:0100}" for n in range(300)]
    result = cut_to_fit({"few": [1, 2, 3], "many": list(rows), "next_page_token": "300"})
    assert (result["few"], result["many"]) == ([1, 2, 3], rows[:150])
    assert result["truncated"]["original_lengths"] == {"many": 300}
    assert "next_page_token" not in result


@pytest.mark.parametrize(
    ("result", "lengths"),
    [
        ({"only": [{"rows": ["x" * 100] * 500}]}, {"only[0].rows": 500}),
        ({"settings": {"list": "x" * 50_000}}, {"settings.list": 50_000}),
        ({"text": "🫖" * 9_000}, {"text": 9_000}),
        ({"pages": ["x" * 30_000] * 2}, {"pages": 2, "pages[0]": 30_000}),
    ],
)
def test_whatever_is_large_is_cut_and_named(result, lengths):
    cut = cut_to_fit(result)
    assert len(json.dumps(cut, ensure_ascii=False).encode()) <= MAX_RESULT_BYTES
    assert cut["truncated"]["original_lengths"] == lengths
