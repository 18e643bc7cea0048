from django.urls import path

from tables.upkeep import views

urlpatterns = [
    path("", views.upkeep, name="upkeep"),
    path("back-up/", views.back_up_now, name="back-up"),
    path("backups/<slug:name>/download/", views.download, name="download-backup"),
    path("backups/<slug:name>/restore/", views.restore, name="restore-backup"),
    path("restore/", views.restore, name="restore-file"),
    path("restored/", views.restored, name="restored"),
    path("stop/", views.stop, name="stop"),
]
