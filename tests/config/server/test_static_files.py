import gzip
import re
from html import unescape
from urllib.parse import urljoin

import pytest
from asgiref.sync import async_to_sync
from django.templatetags.static import static

from config.server.static_files import collect_static_files

COLLECTED = {"staticfiles": {"BACKEND": "config.server.static_files.Storage"}}


@pytest.fixture
def collected(settings, tmp_path):
    settings.STATIC_ROOT, settings.STORAGES = tmp_path / "collected", COLLECTED
    settings.SERVESTATIC_USE_MANIFEST = True
    settings.STATICFILES_FINDERS = ["django.contrib.staticfiles.finders.FileSystemFinder"]


@async_to_sync
async def body(response):
    return b"".join([chunk async for chunk in response.streaming_content])


def files_of(page):
    return set(re.findall(r'"(/static/[^"]+)"', unescape(page)))


@pytest.mark.django_db(transaction=True)
def test_the_table_asks_only_for_files_that_are_fetched_ahead_compressed_and_kept(
    collected, client, campaign, ann
):
    collect_static_files()
    page = ann.client.get(f"/t/{campaign.id}/").text
    needed, at_once = files_of(page), files_of(re.sub(r"(?s)<template.*?</template>", "", page))
    assert static("js/table/log.js") in at_once
    assert static("debate/debate.js") in needed - at_once
    ahead = files_of(client.get(campaign.invitation_path).text)
    assert {file for file in at_once if "/backdrops/" not in file} <= ahead
    for file in needed:
        response = client.get(file, headers={"accept-encoding": "gzip"})
        assert "immutable" in response["Cache-Control"]
        assert response["X-Content-Type-Options"] == "nosniff"
        if file.endswith(".js") and response.get("Content-Encoding"):
            # A module that was imported by two addresses would run twice.
            imported = re.findall(r'"(\.[./\w-]+\.js)"', gzip.decompress(body(response)).decode())
            eager = (
                e
                for e in imported
                if not re.search("chat/|pickers/|prose/|scenes/|corkboard", e + file)
            )
            assert {urljoin(file, each) for each in eager} <= needed
    assert (
        client.get(static("vendor/htmx.min.js"), headers={"accept-encoding": "gzip"})[
            "Content-Encoding"
        ]
        == "gzip"
    )


def test_a_list_of_style_sheets_is_served_as_one_that_still_finds_its_fonts(collected, client):
    collect_static_files()
    common, table = (static(f"css/{name}.css") for name in ("common", "table"))
    styles = {sheet: body(client.get(sheet)).decode() for sheet in (common, table)}
    assert "@import" not in styles[common] + styles[table]
    assert ".log-scroll {" in styles[table]
    fonts = {urljoin(common, url) for url in re.findall(r'url\("(.+?)"\)', styles[common])}
    assert static("fonts/alegreya-latin-wght-normal.woff2") in fonts


def test_files_are_collected_again_only_when_one_has_changed(collected, settings, tmp_path):
    settings.STATICFILES_DIRS = [folder := tmp_path / "static"]
    folder.mkdir()
    (folder / "a.css").write_text("old")
    collect_static_files()
    old, manifest = static("a.css"), settings.STATIC_ROOT / "staticfiles.json"
    written = manifest.stat().st_mtime_ns
    collect_static_files()
    assert manifest.stat().st_mtime_ns == written
    (folder / "a.css").write_text("newer")
    collect_static_files()
    assert static("a.css") != old
