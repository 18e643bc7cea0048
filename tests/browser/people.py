"""Each person has a browser context of their own, and anything amiss in it fails the test."""

from functools import partial
from urllib.parse import urljoin, urlsplit

from benchmarks.browser.chromium import DESKTOP, PHONE
from tests.visitor import CSRF_TOKEN

# What Chromium says by itself while a server is down.
OFFLINE = ("net::ERR_", "WebSocket connection to", "Failed to fetch")
CHOOSE_THEME = "if (origin !== 'null') localStorage.setItem('parley-theme', '%s')"
REPORT_VIOLATIONS = """
    document.addEventListener("securitypolicyviolation", (event) =>
        console.error(`CSP: ${event.violatedDirective} blocked ${event.blockedURI}`))
"""


class People:
    def __init__(self, browser, server):
        self.browser = browser
        self.server = server
        self.contexts = []
        self.problems = []
        self.expected = []

    def __enter__(self):
        return self

    def __exit__(self, *error):
        for context in self.contexts:
            context.close()
        expected = [*self.expected, *(OFFLINE if self.server.was_killed else ())]
        problems = [p for p in self.problems if not any(text in p for text in expected)]
        assert not problems, problems

    def expect_errors(self, *texts):
        """Let console errors that contain any of these pass, such as "status of 404"."""
        self.expected.extend(texts)

    def page(self, *, phone=False, theme="", **options):
        """A newcomer's blank page. Options go to Playwright's `new_context`."""
        options = {**(PHONE if phone else DESKTOP), **options}
        context = self.browser.new_context(base_url=self.server.url, **options)
        self.contexts.append(context)
        context.set_default_timeout(15_000)
        context.add_init_script(REPORT_VIOLATIONS)
        if theme:
            context.add_init_script(CHOOSE_THEME % theme)
        context.on("console", self._on_console)
        context.on("weberror", lambda failure: self.problems.append(str(failure.error)))
        context.on("request", self._on_request)
        return context.new_page()

    def gm(self, **options):
        """The demo's GM, at the table. The link works once for each start of the server."""
        return self._arrive(self.server.gm_link, {}, options)

    def player(self, name, *, declines_phrase=True, **options):
        """A guest who has just joined the demo, at the table."""
        return self._arrive(self.server.player_link, {"name": name}, options, declines_phrase)

    def _arrive(self, link, fields, options, declines_phrase=False):
        """Sends the link's form without drawing it: the tests of those pages do that."""
        page = self.page(**options)
        sent = self._send(page, link, link, fields)
        if declines_phrase:
            offer = urljoin(link, "../../account/phrase/")
            self._send(page, offer, f"{offer}decline/", {})
        page.goto(sent.headers["location"])
        page.wait_for_url("**/t/*/")
        return page

    def _send(self, page, source, action, fields):
        # Through a `Link` on a busy machine, Playwright's own requests can be reset on the way out.
        fetch = partial(page.request.fetch, max_retries=4)
        token = CSRF_TOKEN.search(fetch(source).text())[1]
        form = fields | {"csrfmiddlewaretoken": token}
        # Over HTTPS, Django refuses a form that does not say where it came from.
        return fetch(action, method="POST", form=form, headers={"Referer": source}, max_redirects=0)

    def _on_console(self, message):
        if message.type == "error":
            self.problems.append(f"{message.text} ({message.location['url']})")

    def _on_request(self, request):
        url = urlsplit(request.url)
        if url.netloc and url.netloc != urlsplit(self.server.url).netloc:
            self.problems.append(f"A request to another host: {request.url}")
