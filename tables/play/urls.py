from django.urls import include, path
from django.views.generic import TemplateView

from tables.library import views as library
from tables.notices import nudges
from tables.pictures import views as pictures
from tables.play import editors, log_views, name_views, panels, recap_views, views

# The table's HTML is rendered without a request, and links to these by relative address.
table_pages = [
    path("", views.table, name="table"),
    path("log/", log_views.page, name="log"),
    path("search/", log_views.search, name="search"),
    path("names/", name_views.follow, name="names"),
    path("names/complete/", name_views.complete, name="complete-name"),
    path("bookmark/", log_views.bookmark, name="bookmark"),
    path("episodes/<slug:episode_id>/", recap_views.recap, name="recap"),
    path("episodes/<slug:episode_id>/recap.md", recap_views.recap_markdown, name="recap-markdown"),
    path("episodes/<slug:episode_id>/transcript/", recap_views.transcript, name="transcript"),
    path(
        "episodes/<slug:episode_id>/transcript.md",
        recap_views.transcript_markdown,
        name="transcript-markdown",
    ),
    path("nudge/", nudges.nudge, name="nudge"),
    path("panel/<slug:key>/", panels.panel, name="panel"),
    path("do/<slug:command>/", editors.do, name="do"),
    path("tools/<slug:name>/", editors.toolbox, name="toolbox"),
    path("pictures/<slug:key>/", pictures.image, name="picture"),
    path("choose-picture/", pictures.choose, name="choose-picture"),
    path("upload-picture/", pictures.upload, name="upload-picture"),
    path("library/", library.choose, name="choose-character"),
    path("library/<slug:character_id>/", library.bring_in, name="bring-in"),
    path("actors/<slug:actor_id>/copy/", library.copy_back, name="copy-back"),
]

# Where an open table goes when it is closed. They look nothing up, so anyone may see them.
closed_pages = [
    path(
        "no-seat/", TemplateView.as_view(template_name="table/closed/no_seat.html"), name="no-seat"
    ),
    path(
        "signed-out/",
        TemplateView.as_view(template_name="table/closed/signed_out.html"),
        name="table-signed-out",
    ),
]

urlpatterns = [path("t/<slug:campaign_id>/", include(table_pages + closed_pages))]
