# ruff: noqa: F401, F811 (fixtures are imported)
"""The web edition in Firefox."""

import pytest
from firefox import FIREFOX, firefox
from hosting import Host
from paper import printed
from web_site import site


@pytest.mark.skipif(not FIREFOX, reason="no Firefox on PATH to test in")
def test_the_same_bytes_and_offline_after_a_reload(site, here):
    with Host(site) as host, Host(here) as proxy, firefox(here, proxy.server_port) as browser:
        browser.send("Navigate", url=f"{host.address}#deck=pik")
        assert browser.download() == printed().data
        browser.click("#keep-offline:not([hidden])")
        browser.wait_for("#offline-status:not(:empty)")
        browser.click("#tool-look")
        browser.choose("#f-language", "ar")
        browser.click("#tool-replace")
        browser.click("#cards [aria-label='7 red']")
        assert browser.download() == printed(lang="ar", only="7:red").data
        host.down = True
        # Its own reload would go round the service worker.
        for address in ("about:blank", f"{host.address}#deck=pik"):
            browser.send("Navigate", url=address)
        browser.click("#tool-look")
        browser.click("input[value=bold]")
        assert browser.download() == printed(lang="ar", only="7:red", theme="bold").data
