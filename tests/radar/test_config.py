import pytest


async def create(world, **radar):
    return await world.call("watcher_create", name="Cards", mode="availability", config={"radar": radar})


async def test_names_are_taken_as_people_write_them_and_zero_is_not_the_default(world):
    watcher = await create(world, chains=["El Corte Inglés", "GAME"], languages=["es", "jp"], release_days_before=0)
    kept = {"chains": ["el-corte-ingles", "game"], "languages": ["ES", "JA"], "release_days_before": 0}
    assert watcher["config"]["radar"] == kept
    assert "warnings" not in watcher


@pytest.mark.parametrize("wrong", [{"price_multiplier": 0.5}, {"languages": ["Spanish"]}, {"chains": ["../"]}])
async def test_a_wrong_value_is_refused_by_its_name(world, wrong):
    refusal = await world.refusal("watcher_create", name="Cards", mode="availability", config={"radar": wrong})
    assert f"config.radar.{next(iter(wrong))}" in refusal.text
