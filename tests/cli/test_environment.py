import pytest

from tantalus.contract.location import Location
from tantalus.environment import BadEnvironmentError, Environment


def test_a_variable_wins_over_the_env_file_unless_it_is_empty(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / ".env").write_text("\ufeffTANTALUS_PORT=1\ntantalus_grpc_port=2\nTANTALUS_SCHEDULER=Off\n", "utf-8")
    monkeypatch.setenv("TANTALUS_PORT", " 3")
    monkeypatch.setenv("TANTALUS_GRPC_PORT", "")
    monkeypatch.setenv("TANTALUS_DATA_DIR", "data")
    found = Environment.load()
    assert (found.port, found.grpc_port, found.scheduler, found.data_dir) == (3, 2, False, tmp_path / "data")
    assert Location.load().scheduler, "the bridge reads no .env"


@pytest.mark.parametrize(
    ("name", "typed"),
    [("port", "65536"), ("port", "-1"), ("offline", "maybe"), ("host_gap_s", "nan"), ("host_gap_s", "0.5")],
)
def test_a_bad_value_is_named(name, typed):
    with pytest.raises(BadEnvironmentError, match=f"TANTALUS_{name.upper()}"):
        Environment.of(**{name: typed})
