from django.urls import include, path

from tables.notices.pages import views

campaign_pages = [
    path("", views.notices, name="notices"),
    path("device/", views.save_device, name="save-device"),
    path("channel/", views.save_channel, name="save-channel"),
    path("discord-id/", views.save_discord_id, name="save-discord-id"),
    path("test/", views.test, name="test-notice"),
    path("off/", views.turn_off, name="turn-notices-off"),
]

urlpatterns = [
    path("service-worker.js", views.service_worker, name="service-worker"),
    path("c/<slug:campaign_id>/notices/", include(campaign_pages)),
]
