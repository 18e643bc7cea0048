from django import forms
from django.http import QueryDict

from characters.editor_form import EditorForm
from characters.files import imported
from characters.models import Character
from characters.rule_forms import Files
from rules.core.cast.actor_commands import bio_field, identity
from rules.core.pictures import portrait_emblem_field, portrait_field

KEPT = "kept"  # stands for the present portrait, which has no id of its own


class CharacterForm(EditorForm):
    def __init__(self, character: Character, data: QueryDict | None, files: Files) -> None:
        portrait = portrait_field(KEPT if character.portrait else "")
        details = (*identity(character.name, character.title), bio_field(character.bio))
        super().__init__((*details, portrait, portrait_emblem_field(character.emblem)), data, files)
        self.character = character

    def clean(self) -> None:
        super().clean()
        self.character.check_room()
        image = self.cleaned_data.get("image", "")
        if image not in ("", KEPT, *self.uploads):  # It is the id of another character.
            own = Character.objects.filter(owner_id=self.character.owner_id)
            if other := own.filter(id=image).first():
                self.uploads[image] = bytes(other.portrait)
            else:
                self.add_error("image", "That portrait is no longer in your library.")

    def save(self) -> Character:
        character = self.character
        character.name, character.title, character.bio, image, character.emblem = (
            str(rule.clean(self.cleaned_data[rule.name])) for rule in self.rules
        )
        if image != KEPT:
            character.portrait = self.uploads.get(image, b"")
        character.save()
        return character


class ImportForm(forms.Form):
    file = forms.FileField(label="Character file", help_text="A .toml file that Parley exported.")

    def __init__(self, owner_id: int, data: QueryDict | None, files: Files) -> None:
        super().__init__(data, files or None, label_suffix="")
        self.owner_id = owner_id

    def clean_file(self) -> Character:
        character = imported(self.cleaned_data["file"])
        character.owner_id = self.owner_id
        character.check_room()
        return character
