"""The recipe in docs/serving.md, run in a real nginx."""

import re
import socket
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import program
from tests.browser.serving import RunningServer, handshake_status

MANUAL = Path(__file__).parents[2] / "docs" / "serving.md"
SETTINGS = """
daemon off; master_process off; pid nginx.pid; events {}
http {
    access_log off;
    client_body_temp_path body; proxy_temp_path proxy; fastcgi_temp_path fastcgi;
    uwsgi_temp_path uwsgi; scgi_temp_path scgi;
    server { listen 127.0.0.1:PORT; RECIPE location / { return 404; } }
}
"""


@contextmanager
def nginx_before(server, folder):
    """Gives the app's address through nginx. Chromium takes any *.localhost for loopback."""
    command = [program("nginx", "/usr/sbin/nginx"), "-p", folder, "-c", "nginx.conf"]
    (recipe,) = re.findall(r"```nginx\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    recipe = recipe.replace(":5006", f":{server.port}")
    (folder / "nginx.conf").write_text(
        SETTINGS.replace("PORT", str(port)).replace("RECIPE", recipe)
    )
    with subprocess.Popen([*command, "-e", "stderr"]) as nginx:
        try:
            while not (folder / "nginx.pid").exists():
                assert nginx.poll() is None, "nginx refused the recipe"
                time.sleep(0.05)
            yield f"http://club.localhost:{port}/regole/"
        finally:
            nginx.terminate()


@pytest.fixture
def proxied(server, tmp_path):
    with nginx_before(server, tmp_path) as url:
        yield url


def test_a_lesson_and_its_links_work_without_leaving_the_sub_path(new_visitor, proxied):
    visitor, answers = new_visitor(), []
    visitor.page.on("response", lambda response: answers.append(response))
    visitor.open(proxied.rstrip("/") + "?rule=14").tap("Start")
    assert visitor.is_at("?rule=14&event=1&lang=en")
    links = visitor.page.locator("a[href]").evaluate_all("all => all.map(a => a.href)")
    assert links and all(link.startswith(proxied) for link in links)
    assert [answer.url for answer in answers if answer.status >= 400] == []


def test_the_poster_and_the_bench_give_the_address_with_its_sub_path(new_visitor, proxied):
    visitor = new_visitor().open(proxied + "?page=join")
    expect(visitor.page.locator(".join-address")).to_have_text(proxied)
    visitor.open(proxied + "?page=bench").tap("Share")
    expect(visitor.page.locator(".sharing input")).to_have_value(re.compile(f"^{proxied}.page="))


def test_a_link_of_twenty_thousand_characters_gets_through(new_visitor, proxied):
    padding = "".join(f"{number * 2654435761 % 2**32:08x}" for number in range(2500))
    visitor = new_visitor().open(f"{proxied}?rule=14&padding={padding}")
    assert visitor.is_at("?rule=14&lang=en")


def test_another_sites_origin_is_refused_through_nginx(proxied):
    port, host = urlsplit(proxied).port, urlsplit(proxied).netloc
    assert handshake_status(port, "http://other.example", host, "/regole/ws") == 403
    assert handshake_status(port, f"http://{host}", host, "/regole/ws") == 101


def test_a_page_behind_nginx_is_back_on_its_step_after_a_restart(new_visitor, tmp_path):
    with RunningServer() as first, nginx_before(first, tmp_path) as url:
        visitor = new_visitor().open(url + "?rule=14&step=1&event=1")
        first.interrupt()
        notice = visitor.page.get_by_text("Connection lost")
        expect(notice).to_be_visible()
        with RunningServer(first.port):
            expect(notice).to_be_hidden()
            visitor.tap("Previous")
            assert visitor.is_at("?rule=14&step=1&lang=en")
