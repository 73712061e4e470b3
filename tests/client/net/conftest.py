import pytest


@pytest.fixture(autouse=True)
def own_home_on_loopback(tmp_path, monkeypatch):
    monkeypatch.setenv("TAVOLATA_LOOPBACK_ONLY", "1")
    monkeypatch.setenv("TAVOLATA_HOME", str(tmp_path))
