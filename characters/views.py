from hashlib import sha256
from typing import cast

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.db.models import QuerySet
from django.db.models.functions import Length
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_GET, require_POST

from characters.editor_form import EditorForm
from characters.files import exported
from characters.forms import CharacterForm, ImportForm
from characters.images import image_response
from characters.models import Character
from characters.picture_chooser import Choice, chooser
from characters.sheets import SHEETS, portable, sheet_fields, usual_fields
from rules.core.text_pictures import without_pictures
from rules.engine.text.wording import listed
from rules.files.definitions import definition_table


def own_characters(request: HttpRequest) -> QuerySet[Character]:
    """To anyone else, a character looks the same as one that does not exist."""
    characters = Character.objects.filter(owner_id=_user_id(request)).defer("portrait")
    return characters.annotate(portrait_size=Length("portrait"))


def _user_id(request: HttpRequest) -> int:
    return cast("int", request.user.pk)


def _posted(request: HttpRequest) -> QueryDict | None:
    return request.POST if request.method == "POST" else None


@login_required
@require_GET
def library(request: HttpRequest) -> HttpResponse:
    context = {"characters": own_characters(request), "kinds": SHEETS}
    return render(request, "characters/library.html", context)


@login_required
@require_GET
def character(request: HttpRequest, id: str) -> HttpResponse:
    shown = get_object_or_404(own_characters(request), id=id)
    sheets = {
        key: [
            (field.label, portable(field)) for field in sheet_fields(key, values, shown.definitions)
        ]
        for key, values in shown.sheets.items()
    }
    bio = without_pictures(shown.bio)  # They belong to a table.
    context = {"character": shown, "bio": bio, "sheets": sheets, "kinds": SHEETS}
    return render(request, "characters/character.html", context)


@login_required
def edit(request: HttpRequest, id: str = "") -> HttpResponse:
    old = get_object_or_404(own_characters(request), id=id) if id else None
    edited = old or Character(owner_id=_user_id(request))
    form = CharacterForm(edited, _posted(request), request.FILES)
    if form.is_valid():
        return redirect(form.save())
    return render(request, "characters/edit.html", {"character": old, "form": form, "sheet": None})


@login_required
def edit_sheet(request: HttpRequest, id: str, rule_set: str) -> HttpResponse:
    edited = get_object_or_404(own_characters(request), id=id)
    if rule_set not in SHEETS:
        raise Http404
    kind, chosen = SHEETS[rule_set], request.GET.get("from", "")
    presets = kind.defined_by.presets() if kind.defined_by else {}
    if presets and rule_set not in edited.sheets:
        chosen = chosen if chosen in presets else next(iter(presets))
        edited.definitions[rule_set] = definition_table(presets[chosen])
    start = usual_fields(rule_set, chosen, edited.definitions)
    values = edited.sheets.get(rule_set) or {name: field.default for name, field in start.items()}
    form = EditorForm(sheet_fields(rule_set, values, edited.definitions), _posted(request))
    if "remove" in request.GET and request.method == "POST":
        edited.sheets.pop(rule_set, None)
        edited.definitions.pop(rule_set, None)
    elif form.is_valid():
        edited.sheets[rule_set] = form.chosen()
    else:
        context = {
            "character": edited,
            "form": form,
            "sheet": kind,
            "starts": [] if rule_set in edited.sheets else [*presets, *kind.ready_made],
            "start": chosen,
        }
        return render(request, "characters/edit.html", context)
    edited.save(update_fields=["sheets", "definitions"])
    return redirect(edited)


@login_required
@require_POST
def delete(request: HttpRequest, id: str) -> HttpResponse:
    deleted = get_object_or_404(own_characters(request), id=id)
    deleted.delete()
    messages.success(request, f"{deleted} is deleted from your library.")
    return redirect("characters")


@login_required
@require_GET
def portrait(request: HttpRequest, id: str) -> HttpResponse:
    webp = bytes(get_object_or_404(own_characters(request), id=id).portrait)
    if not webp:
        raise Http404
    return image_response(request, webp, sha256(webp).hexdigest())


@login_required
@require_GET
def choose_portrait(request: HttpRequest) -> HttpResponse:
    choices = (Choice(c.id, c.name) for c in own_characters(request).exclude(portrait=b""))
    return chooser(request, choices, lambda id: reverse("character-portrait", args=[id]))


@login_required
@require_GET
def export(request: HttpRequest, id: str) -> HttpResponse:
    shown = get_object_or_404(own_characters(request), id=id)
    headers = {"Content-Disposition": content_disposition_header(True, f"{shown}.toml")}
    return HttpResponse(exported(shown), "application/toml; charset=utf-8", headers=headers)


@login_required
def import_file(request: HttpRequest) -> HttpResponse:
    form = ImportForm(_user_id(request), _posted(request), request.FILES)
    if not form.is_valid():
        return render(request, "characters/import.html", {"form": form})
    new: Character = form.cleaned_data["file"]
    new.save()
    messages.success(request, f"{new} is in your library.")
    for key, values in new.sheets.items():
        if added := sorted(values.keys() - usual_fields(key, "", new.definitions).keys()):
            title = SHEETS[key].title
            messages.info(request, f"Kept, though not on the usual {title} sheet: {listed(added)}.")
    return redirect(new)
