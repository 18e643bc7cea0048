from django.urls import path

from tables.transfer import views

urlpatterns = [
    path("import/", views.new_from_file, name="import-campaign"),
    path("c/<slug:campaign_id>/files/", views.files, name="campaign-files"),
    # The table links to this, since its regions know only their own address.
    path("t/<slug:campaign_id>/import/", views.files, name="import-at-table"),
    path("c/<slug:campaign_id>/export/", views.export_campaign, name="export-campaign"),
    path("c/<slug:campaign_id>/adventure/", views.export_adventure, name="export-adventure"),
]
