from django.urls import path

from characters import views

urlpatterns = [
    path("", views.library, name="characters"),
    path("new/", views.edit, name="new-character"),
    path("import/", views.import_file, name="import-character"),
    path("portraits/", views.choose_portrait, name="choose-portrait"),
    path("<slug:id>/", views.character, name="character"),
    path("<slug:id>/edit/", views.edit, name="edit-character"),
    path("<slug:id>/sheets/<slug:rule_set>/", views.edit_sheet, name="character-sheet"),
    path("<slug:id>/portrait/", views.portrait, name="character-portrait"),
    path("<slug:id>/export/", views.export, name="export-character"),
    path("<slug:id>/delete/", views.delete, name="delete-character"),
]
