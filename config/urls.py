from django.conf import settings
from django.contrib import admin
from django.urls import include, path
from django.views.generic import RedirectView

from config.server.health import healthz
from tables.accounts.views import sign_out
from tables.funnel.check import answer_page

handler400 = "config.server.error_pages.bad_request"
handler500 = "config.server.error_pages.server_error"

urlpatterns = [
    path("healthz", healthz, name="healthz"),
    path("tunnel-check/", answer_page, name="tunnel-check"),
    path("favicon.ico", RedirectView.as_view(url=f"{settings.STATIC_URL}icon.svg")),
    # The admin uses the site's own account pages, which also close a signed-out user's sockets.
    path("admin/login/", RedirectView.as_view(pattern_name="sign-in", query_string=True)),
    path("admin/logout/", sign_out),
    path("admin/password_change/", RedirectView.as_view(pattern_name="password")),
    path("admin/", admin.site.urls),
    path("characters/", include("characters.urls")),
    path("", include("tables.urls")),
]
