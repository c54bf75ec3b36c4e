import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from tests.importers.exports import files, load, run


class Host(BaseHTTPRequestHandler):
    def do_GET(self):
        path, fault = self.server.folder / self.path.rpartition("/")[2], self.server.fault
        if fault == "silence":
            self.server.finished.wait()
        elif fault == "error" or not path.exists():
            self.send_error(503 if fault else 404)
        else:
            body = path.read_bytes()
            self.send_response(200)
            self.send_header("Content-Length", str(2**40 if fault == "huge" else len(body)))
            self.end_headers()
            self.wfile.write(body[:10] if fault == "cut" else body)

    def log_message(self, *arguments):
        pass


@pytest.fixture
def host(export, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with ThreadingHTTPServer(("127.0.0.1", 0), Host) as server:
        server.folder, server.fault, server.finished = export.write(), None, threading.Event()
        server.url = f"http://127.0.0.1:{server.server_port}/data"
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.finished.set()
        server.shutdown()


def test_the_export_is_downloaded_with_progress_and_needs_no_line_ups(host, out):
    result = run("--base-url", host.url, "--out", out)
    assert "tm-100" in load(out).players
    assert "transfers.csv.gz" in result.stderr


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ("error", "answered 503"),
        ("silence", "timed out"),
        ("cut", "broke off after 10 of"),
        ("huge", "larger than 1024 MB"),
    ],
)
def test_a_failed_download_names_its_cause_and_changes_nothing(host, out, fault, cause):
    host.fault, before = fault, files(out)
    timeout = 0.1 if fault == "silence" else 30
    result = run("--base-url", host.url, "--timeout", timeout, "--out", out)
    assert (result.exit_code, files(out)) == (1, before)
    assert f"Could not download {host.url}/clubs.csv.gz" in result.stderr
    assert cause in result.stderr


def test_only_web_addresses_are_fetched(export, out):
    assert "starts with https://" in run("--base-url", export.write().as_uri(), "--out", out).stderr
