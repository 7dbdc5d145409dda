"""Every download here is from a server that the test starts, on this machine."""

import errno
import hashlib
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread

import pytest

from covidml.data import COHORTS, load_cohort
from covidml.data.sources import data_folder, obtain, prepare
from covidml.errors import InputError

CONTENT = b"Age,CRP,death\n50,1.5,0\n80,20,1\n"
NAME = "stonybrook"


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        if self.server.hangs_up:
            return
        content = self.server.files.get(self.path)
        self.send_response(200 if content else 404)
        self.end_headers()
        self.wfile.write(content or b"")

    def log_message(self, *_):
        pass


@pytest.fixture(autouse=True)
def mirror(monkeypatch):
    """Serves one made-up file in the place of a public one."""
    source = COHORTS[NAME].model_copy(update={"sha256": hashlib.sha256(CONTENT).hexdigest()})
    monkeypatch.setitem(COHORTS, NAME, source)
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.files, server.asked, server.hangs_up = {f"/{source.url}": CONTENT}, [], False
        monkeypatch.setenv("COVIDML_MIRROR", f"http://127.0.0.1:{server.server_port}/")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.shutdown()


def files_kept():
    return [path for path in data_folder().rglob("*") if path.is_file()]


@pytest.mark.parametrize("mode", ["auto", "real"])
def test_a_missing_file_is_fetched_once(mirror, mode):
    for _ in range(2):
        cohort = load_cohort(NAME, data=mode)
        assert not cohort.synthetic
        assert cohort.patients["age"].tolist() == [50, 80]
    assert mirror.asked == [f"/{COHORTS[NAME].url}"]
    assert files_kept() == [data_folder() / COHORTS[NAME].file]
    assert list(cohort.hashes.values()) == [hashlib.sha256(CONTENT).hexdigest()]


@pytest.mark.parametrize("mode", ["auto", "real"])
def test_a_download_with_the_wrong_checksum_is_an_error_and_is_not_kept(mirror, mode):
    mirror.files = dict.fromkeys(mirror.files, CONTENT + b"60,2,0\n")
    with pytest.raises(InputError, match="wrong checksum"):
        load_cohort(NAME, data=mode)
    assert not files_kept()


@pytest.mark.parametrize("mode", ["auto", "real"])
def test_a_changed_file_is_an_error_and_is_not_overwritten(mirror, mode):
    path = data_folder() / obtain(NAME, mode).file
    path.write_bytes(b"edited")
    with pytest.raises(InputError, match="wrong checksum"):
        load_cohort(NAME, data=mode)
    assert (path.read_bytes(), len(mirror.asked)) == (b"edited", 1)


@pytest.mark.parametrize("hangs_up", [False, True])
def test_a_file_that_cannot_be_had_gives_a_twin_unless_real_was_asked_for(mirror, hangs_up):
    mirror.files, mirror.hangs_up = {}, hangs_up
    assert load_cohort(NAME, data="auto").synthetic
    with pytest.raises(InputError, match=r"could not be fetched.*--data synthetic"):
        load_cohort(NAME, data="real")
    assert not files_kept()


def test_a_full_disk_is_an_error_and_no_reason_for_a_twin(monkeypatch):
    def fill_the_disk(*_, **__):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr("pooch.retrieve", fill_the_disk)
    with pytest.raises(InputError, match="The disk has no room"):
        load_cohort(NAME, data="auto")


def test_synthetic_asks_the_network_nothing(mirror):
    assert all(load_cohort(name, data="synthetic").synthetic for name in COHORTS)
    assert not mirror.asked


def test_a_wrong_path_is_an_error_and_no_reason_for_a_twin(mirror, monkeypatch, tmp_path):
    with pytest.raises(InputError, match="There is no file"):
        load_cohort(tmp_path / "patients.csv")
    monkeypatch.setenv("COVIDML_DATA", str(tmp_path / "absent"))
    with pytest.raises(InputError, match="not a folder"):
        load_cohort(NAME, data="auto")
    assert not mirror.asked


def test_prepare_asks_once_for_each_file_and_reports_each(mirror):
    found = prepare("auto")
    assert [file.cohort for file in found if file.present] == [NAME]
    assert all("404" in file.reason for file in found if not file.present)
    assert sorted(mirror.asked) == sorted({f"/{source.url}" for source in COHORTS.values()})
