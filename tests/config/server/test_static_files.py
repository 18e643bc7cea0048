import re
from html import unescape
from urllib.parse import urljoin

import pytest
from asgiref.sync import async_to_sync
from django.templatetags.static import static

from config.server.static_files import collect_static_files

COLLECTED = {"staticfiles": {"BACKEND": "config.server.static_files.Storage"}}
IMPORT = re.compile(r'(?:from|import) "(\.[./\w-]+\.js)"')
MOST_FILES = 30  # before the table is live: five round trips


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


def with_imports(client, files):
    """These files, and all that must load before the modules among them can run."""
    found, unread = set(), set(files)
    while unread:
        found.add(file := unread.pop())
        if file.endswith(".js"):
            imported = IMPORT.findall(body(client.get(file)).decode())
            unread |= {urljoin(file, each) for each in imported} - found
    return found


@pytest.mark.django_db(transaction=True)
def test_the_table_asks_only_for_files_that_are_fetched_ahead_compressed_and_kept(
    collected, client, campaign, ann
):
    collect_static_files()
    page = ann.client.get(f"/t/{campaign.id}/").text
    needed, at_once = files_of(page), files_of(re.sub(r"(?s)<template.*?</template>", "", page))
    assert static("js/table/log.js") in at_once
    assert static("debate/debate.js") in needed - at_once
    # An import that the page does not name would cost a round trip of its own.
    assert with_imports(client, at_once) == at_once
    assert len([file for file in at_once if file.endswith((".js", ".css"))]) <= MOST_FILES
    later = with_imports(client, {static("js/table/later/main.js")})
    ahead = files_of(client.get(campaign.invitation_path).text)
    assert {file for file in at_once | later if "/backdrops/" not in file} <= ahead
    # A module that was imported by two addresses would run twice, and only one is kept for good.
    for file in with_imports(client, needed):
        response = client.get(file)
        assert "immutable" in response["Cache-Control"]
        assert response["X-Content-Type-Options"] == "nosniff"
    htmx = client.get(static("vendor/htmx.min.js"), headers={"accept-encoding": "gzip"})
    assert htmx["Content-Encoding"] == "gzip"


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
